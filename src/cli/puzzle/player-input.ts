// What a player may type.

import type { Reply } from "guesswise";
import { quote } from "../../check.js";
import { parseInteger, parseNumber } from "../../text/numbers.js";
import type { Setup } from "./setup.js";

export interface Vocabulary {
  /** The reply that each word, or any start of it, stands for. */
  readonly words: Readonly<Record<string, Reply>>;
  /** The words as they are offered to a pipe, and to a person at a terminal. */
  readonly offer: { readonly piped: string; readonly typed: string };
}

export const VOCABULARIES: Record<Setup["rule"], Vocabulary> = {
  exact: {
    words: { lower: "lower", higher: "higher", correct: "correct" },
    offer: { piped: "lower, higher or correct", typed: "lower, higher or correct" },
  },
  threshold: {
    words: { pass: "pass", good: "pass", fail: "fail", bad: "fail", skip: "skip" },
    offer: { piped: "pass, fail or skip", typed: "pass (good), fail (bad) or skip" },
  },
};

/** A reply, a guess, or both in either order. */
export interface Move {
  reply?: Reply;
  guess?: number;
}

export function parseMove(
  text: string,
  words: Vocabulary["words"],
  offer: string,
): Move | "undo" | "quit" {
  if (/^\s*(q|quit|exit)\s*$/i.test(text)) return "quit";
  if (/^\s*(u|undo)\s*$/i.test(text)) return "undo";
  const move: Move = {};
  for (const typed of text.toLowerCase().match(/\S+/g) ?? []) {
    const word = Object.keys(words).find((word) => word.startsWith(typed));
    if (word && !move.reply) move.reply = words[word];
    else if (parseNumber(typed) !== undefined && move.guess === undefined) {
      move.guess = parseInteger("a guess", typed);
    } else {
      throw new Error(`${quote(text.trim())} is not understood; reply ${offer}, or type a number`);
    }
  }
  return move;
}
