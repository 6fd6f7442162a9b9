import { showCount } from "../check.js";
import { REPLIES, SIDES } from "../game/rules.js";
import type { Tree } from "../types.js";
import { advance, isPossible, type State } from "./state.js";

const MOST_GUESSES = 100_000;

/** Lists a plan down to `depth` guesses. A plan may be thousands deep, so this does not recurse. */
export function buildTree(start: State, depth: number): Tree {
  const { exact, size, game } = start.stretch;
  // A whole tree guesses every number; under the exact rule, at least every second one.
  if (depth >= size && Math.floor(exact ? size / 2 : size) > MOST_GUESSES) {
    throw tooLarge(start, depth);
  }

  const root = createNode(start);
  const pending = [{ state: start, node: root, level: 0 }];
  let guesses = 0;
  for (let item; (item = pending.pop());) {
    const { state, node, level } = item;
    const { guess } = state;
    if (guess === undefined || level === depth) continue;
    if (++guesses > MOST_GUESSES) throw tooLarge(start, depth);
    node.guess = guess;
    node.next = {};
    for (const side of SIDES) {
      if (!isPossible(state, guess, side)) continue;
      const reply = REPLIES[game.rule][side];
      const after = advance(state, reply, guess);
      const child = createNode(after);
      node.next[reply] = child;
      pending.push({ state: after, node: child, level: level + 1 });
    }
  }
  return root;
}

function createNode({ from, to, cost }: State): Tree {
  return from === to ? { from, to, cost, answer: from } : { from, to, cost };
}

function tooLarge({ from, to }: State, depth: number): RangeError {
  const cut = depth === Infinity ? "" : ` with depth ${depth}`;
  return new RangeError(
    `the tree from ${from} to ${to}${cut} holds over ${showCount(MOST_GUESSES)} ` +
      `guesses; pass a depth of ${Math.floor(Math.log2(MOST_GUESSES))} or less`,
  );
}
