// The kernel for whole, non-decreasing prices on a range of any length: see assembly/reach.

import { priceOf } from "../game/game.js";
import type { Subproblem } from "../game/subproblem.js";
import { type Engine, GaveUp, type Host, toArray, withEngine } from "../wasm/engine.js";
import type { ReachGame } from "../wasm/exports.js";
import type { Kernel } from "./kernel.js";

export const reach = reachKernel(false);
/** Falling prices rise in the mirror, where their prefixes are suffixes. */
export const mirroredReach = reachKernel(true);

function reachKernel(mirrored: boolean): Kernel {
  return {
    prefixes: (subproblem, host) =>
      run(subproblem, host, mirrored, (engine, game) => {
        const costs = engine.reserve(subproblem.size + 1);
        engine.wasm[mirrored ? "reachSuffixes" : "reachPrefixes"](...game, costs);
        return toArray(engine.view(costs, subproblem.size + 1));
      }),

    cost: (subproblem, host, ceiling = Infinity) =>
      run(subproblem, host, mirrored, ({ wasm }, game) => wasm.reachCost(...game, ceiling)),

    solve: (subproblem, host, ceiling = Infinity) =>
      run(subproblem, host, mirrored, ({ wasm }, game) => {
        const cost = wasm.reachCost(...game, ceiling);
        // A cost that is too dear is about to be refused, and has no guess.
        if (!Number.isSafeInteger(cost)) return { cost, position: 0 };
        const position = wasm.reachGuess(...game, cost, mirrored);
        return { cost, position: mirrored ? subproblem.size - 1 - position : position };
      }),
  };
}

function run<Result>(
  subproblem: Subproblem,
  host: Host,
  mirrored: boolean,
  work: (engine: Engine, game: ReachGame) => Result,
): Result {
  const { size, exactRule, first, skipped, game } = subproblem;
  // The kernel works out the default prices by itself, and asks for any others.
  const firstPrice = game.prices.kind === "default" && skipped.length === 0 ? first : -1;
  function price(position: number): number {
    const guess = subproblem.numberAt(mirrored ? size - 1 - position : position);
    const value = priceOf(game, "lower", guess);
    if (Number.isInteger(value)) return value;
    const advice = "use whole numbers of a smaller unit";
    const field = `price(${guess})`;
    const reason = `${field} is ${value}, which is not whole`;
    throw new GaveUp(reason, {
      advice,
      kind: "INVALID",
      fields: { field, value, wanted: "whole" },
    });
  }
  const { checkpoint } = host;
  return withEngine("scalar", { checkpoint, price }, (engine) =>
    work(engine, [size, exactRule, firstPrice]),
  );
}
