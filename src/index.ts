import { checkInteger } from "./check.js";
import { checkCost, checkGame } from "./game/game.js";
import { Stretch } from "./game/stretch.js";
import { admit } from "./kernels/choose.js";
import { runKernels } from "./kernels/run.js";
import { checkOptions } from "./options.js";
import type { Game, Options } from "./types.js";

export type { Game, Options, Prices } from "./types.js";

/** LeetCode 375: the least money that always finds a number in 1..n, when a wrong guess x costs x. */
export function getMoneyAmount(n: number): number {
  return minCost(checkInteger("n", n, 0));
}

/** The least money that is enough whatever the hidden number is. A plain n stands for `{ to: n }`. */
export function minCost(game: number | Game, options?: Options): number {
  const { progress } = checkOptions(options);
  const checked = checkGame(game, admit);
  return checkCost(checked, runKernels("cost", new Stretch(checked), progress));
}

/** Entry m is the cost of the game on its first m numbers, so `minCosts(200)[n]` is the answer for n. */
export function minCosts(game: number | Game, options?: Options): number[] {
  const { progress } = checkOptions(options);
  const checked = checkGame(game, admit);
  const costs = runKernels("prefixes", new Stretch(checked), progress);
  checkCost(checked, costs[costs.length - 1]);
  return Array.from(costs);
}
