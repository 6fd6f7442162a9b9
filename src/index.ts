// Every call goes one way: check the game, choose and run a kernel, check the cost.

import { checkInteger } from "./check.js";
import { checkCost, checkGame } from "./game/game.js";
import { Stretch } from "./game/stretch.js";
import { admit, type Question } from "./kernels/choose.js";
import { runKernels } from "./kernels/run.js";
import { type CheckedOptions, checkOptions } from "./options.js";
import { FrozenPlan } from "./plan/plan.js";
import { startState } from "./plan/state.js";
import type { Game, Options, Plan } from "./types.js";

export type { Game, Options, Plan, Prices, Reply, Tree } from "./types.js";

/** LeetCode 375: the least money that always finds a number in 1..n, when a wrong guess x costs x. */
export function getMoneyAmount(n: number): number {
  return minCost(checkInteger("n", n, 0));
}

/** The least money that is enough whatever the hidden number is. A plain n stands for `{ to: n }`. */
export function minCost(game: number | Game, options?: Options): number {
  const { stretch, choice, progress } = prepare("cost", game, options);
  return checkCost(stretch.game, runKernels("cost", stretch, choice, progress));
}

/** Entry m is the cost of the game on its first m numbers, so `minCosts(200)[n]` is the answer for n. */
export function minCosts(game: number | Game, options?: Options): number[] {
  const { stretch, choice, progress } = prepare("prefixes", game, options);
  const costs = runKernels("prefixes", stretch, choice, progress);
  checkCost(stretch.game, costs[stretch.size]);
  return Array.from(costs);
}

/** A way to play the game that never spends more than its cost. */
export function solve(game: number | Game<"exact">, options?: Options): Plan<"exact">;
export function solve(game: Game<"threshold">, options?: Options): Plan<"threshold">;
export function solve(game: number | Game, options?: Options): Plan;
export function solve(game: number | Game, options?: Options): Plan {
  const { stretch, choice, progress } = prepare("solve", game, options);
  if (stretch.exact && stretch.size === 0) {
    throw new RangeError(
      `the game from ${stretch.first} to ${stretch.last} has no number to find; ` +
        `n or to must be at least ${stretch.first}, and a list needs at least one price`,
    );
  }
  return new FrozenPlan(startState(stretch, choice, progress));
}

function prepare(
  question: Question,
  game: unknown,
  options: unknown,
): CheckedOptions & { stretch: Stretch } {
  const { choice, progress } = checkOptions(options);
  const checked = checkGame(
    game,
    (outline) => admit(outline, question, choice),
    () => progress?.report(0),
  );
  return { stretch: new Stretch(checked), choice, progress };
}
