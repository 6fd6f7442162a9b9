// The kernels for one price per guess that keep no table: see assembly/quadratic and assembly/runs.
// They give its two edges, the cost of every prefix and suffix, and the first guess is one scan.

import type { Stretch } from "../game/stretch.js";
import { type Host, withEngine } from "../wasm/engine.js";
import { type Kernel, nearestMiddle } from "./kernel.js";

export const quadratic = edgeKernel("quadratic");
export const runs = edgeKernel("runs");

interface Edges {
  readonly prices: Float64Array;
  /** Entry m is the cost of the first m positions. */
  readonly prefixes: ArrayLike<number>;
  /** Entry m is the cost of the last m positions. */
  readonly suffixes: ArrayLike<number>;
}

function edgeKernel(name: "quadratic" | "runs"): Kernel {
  function findEdges(stretch: Stretch, host: Host): Edges {
    const { size, exact } = stretch;
    const prices = stretch.list();
    return withEngine(host, (engine) => {
      const prefixes = engine.reserve(size + 1);
      const suffixes = engine.reserve(size + 1);
      engine.wasm[name](size, exact, engine.write(prices), prefixes, suffixes);
      return {
        prices,
        prefixes: engine.read(prefixes, size + 1),
        suffixes: engine.read(suffixes, size + 1),
      };
    });
  }

  return {
    cost: (stretch, host) => findEdges(stretch, host).prefixes[stretch.size],
    prefixes: (stretch, host) => findEdges(stretch, host).prefixes,
    solve(stretch, host) {
      const { size } = stretch;
      const { prices, prefixes, suffixes } = findEdges(stretch, host);
      const cost = prefixes[size];
      const position = nearestMiddle(
        size,
        (k) => prices[k] + Math.max(prefixes[k], suffixes[size - 1 - k]) <= cost,
      );
      return { cost, position };
    },
  };
}
