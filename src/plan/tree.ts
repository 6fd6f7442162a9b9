import { showCount } from "../check.js";
import { coded } from "../errors.js";
import type { Subproblem } from "../game/subproblem.js";
import { REPLIES, SIDES } from "../rules.js";
import type { Tree } from "../types.js";
import { billOf, move, type Move, restOf, settle, type State } from "./state.js";

const MOST_GUESSES = 100_000;

/**
 * Lists a plan down to `depth` guesses, a level at a time. Each level is counted before it is solved,
 * so a tree that is too large is refused sooner than the largest one that fits is made.
 */
export function buildTree(start: State, depth: number): Tree {
  const root = createNode(start.subproblem);
  let level: { node: Tree; reached: Move }[] = [{ node: root, reached: start }];
  let guesses = 0;
  for (let left = depth; level.length > 0; left--) {
    const toCome = level.reduce(
      (sum, { reached }) => sum + fewestGuesses(reached.subproblem, left),
      0,
    );
    if (guesses + toCome > MOST_GUESSES) throw tooLarge(root, depth);

    const below = [];
    for (const { node, reached } of level) {
      const { subproblem } = reached;
      if (left === 0 || subproblem.isOver) {
        node.cost = billOf(reached, node === root ? start.rest : restOf(reached));
        continue;
      }
      const state = node === root ? start : settle(reached);
      const guess = state.guess!;
      node.cost = billOf(state, state.rest);
      node.guess = guess;
      node.next = {};
      guesses++;
      for (const side of SIDES) {
        const reply = REPLIES[subproblem.game.rule][side];
        const next = move(state, guess, reply);
        // No answer is left after a reply that cannot be given.
        if (next.subproblem.lastAnswer < next.subproblem.first) continue;
        below.push({ node: (node.next[reply] = createNode(next.subproblem)), reached: next });
      }
    }
    level = below;
  }
  return root;
}

/** A whole tree guesses every number, or every second under the exact rule. A cut one has a whole path. */
function fewestGuesses({ size, exactRule }: Subproblem, depth: number): number {
  return Math.min(depth, exactRule ? Math.floor(size / 2) : size);
}

/** Its cost is filled in when its level is solved. */
function createNode({ first: from, lastAnswer: to }: Subproblem): Tree {
  return from === to ? { from, to, cost: 0, answer: from } : { from, to, cost: 0 };
}

function tooLarge({ from, to }: Tree, depth: number): Error {
  const cut = depth === Infinity ? "" : ` with depth ${depth}`;
  const fields = { field: "tree", limit: MOST_GUESSES, depth: Math.floor(Math.log2(MOST_GUESSES)) };
  const message =
    `the tree from ${from} to ${to}${cut} holds over ${showCount(MOST_GUESSES)} ` +
    `guesses; pass a depth of ${fields.depth} or less`;
  return coded(new RangeError(message), "TOO_LARGE", fields);
}
