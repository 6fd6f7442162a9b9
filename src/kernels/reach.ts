// The kernel for whole, non-decreasing prices on a range of any length: see assembly/reach.

import { ownNumber } from "../game/prices.js";
import type { Stretch } from "../game/stretch.js";
import { type Engine, GaveUp, type Host, withEngine } from "../wasm/engine.js";
import type { Kernel } from "./kernel.js";

type Arguments = readonly [size: number, exact: boolean, firstPrice: number];

export const reach: Kernel = {
  cost: (stretch, host) => run(stretch, host, ({ wasm }, game) => wasm.reachCost(...game)),

  prefixes: (stretch, host) =>
    run(stretch, host, (engine, game) => {
      const prefixes = engine.reserve(stretch.size + 1);
      engine.wasm.reachPrefixes(...game, prefixes);
      return engine.read(prefixes, stretch.size + 1);
    }),

  solve: (stretch, host) =>
    run(stretch, host, ({ wasm }, game) => {
      const cost = wasm.reachCost(...game);
      // A cost that is too dear is about to be refused, and has no guess.
      return { cost, position: Number.isSafeInteger(cost) ? wasm.reachGuess(...game, cost) : 0 };
    }),
};

function run<Result>(
  stretch: Stretch,
  host: Host,
  work: (engine: Engine, game: Arguments) => Result,
): Result {
  const { size, exact, first, skipped, game } = stretch;
  // The kernel works out the default prices by itself, and asks for any others.
  const firstPrice = game.lower === ownNumber && skipped.length === 0 ? first : -1;
  function price(position: number): number {
    const value = stretch.priceAt(position);
    if (Number.isInteger(value)) return value;
    throw new GaveUp(`price(${stretch.numberAt(position)}) is ${value}, which is not whole`);
  }
  return withEngine({ ...host, price }, (engine) => work(engine, [size, exact, firstPrice]));
}
