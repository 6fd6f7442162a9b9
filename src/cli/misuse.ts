// Words and options that a command does not take, each refused with what was likely meant.

import type { Command } from "commander";
import { quote } from "../check.js";
import { parseNumber } from "../text/numbers.js";
import { UsageError } from "./command-line.js";
import type { Subcommand } from "./subcommand.js";

const PUT_DASHES = "; put -- before your command";

/** Refuses what looks like an option, but was not read as one. */
export function checkStrays({ args, options }: Command, mayBeTheProgram = false): void {
  const stray = args.find((word) => /^-./.test(word) && parseNumber(word) === undefined);
  if (stray === undefined) return;
  const [flag] = stray.split("=");
  const problem = options.some(({ long }) => long === flag)
    ? `${flag} takes no value`
    : `unknown option ${quote(flag)}${mayBeTheProgram ? PUT_DASHES : ""}`;
  throw new UsageError(problem);
}

/**
 * Whether the user's program seems to start before the "--", so that a -h or -v may be its own.
 * Throws if there is no "--" at all.
 */
export function hasProgramWords(words: readonly string[], rest?: readonly string[]): boolean {
  const word = words.find((word) => parseNumber(word) === undefined);
  if (word !== undefined && !rest) throw new UsageError(`unexpected ${quote(word)}${PUT_DASHES}`);
  return word !== undefined;
}

/** Refuses an option that has a value, but belongs to other commands. */
export function checkOptions(
  { options }: Command,
  values: object,
  chosen: Subcommand,
  commands: readonly Subcommand[],
): void {
  for (const option of options) {
    if (!(option.attributeName() in values)) continue;
    const takers = commands.filter((each) => each.options.some(({ long }) => long === option.long));
    if (takers.length === 0 || takers.includes(chosen)) continue;
    throw new UsageError(`${option.long} is for ${names(takers, "and")}`);
  }
}

export function names(commands: readonly Subcommand[], conjunction: string): string {
  return commands
    .map(({ name }) => name || "guesswise N")
    .join(", ")
    .replace(/, (?=[^,]*$)/, ` ${conjunction} `);
}
