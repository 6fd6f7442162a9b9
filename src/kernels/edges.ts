// The kernels for one price per guess that keep no table: see their folders in assembly/.
// They give its two edges, the cost of every prefix and suffix, and the first guess is one scan.

import type { Subproblem } from "../game/subproblem.js";
import { type Host, toArray, withEngine } from "../wasm/engine.js";
import type { Kernel } from "./kernel.js";
import { nearestMiddle } from "./middle.js";

export const corners = edgeKernel("corners");
export const dense = edgeKernel("dense");
export const quadratic = edgeKernel("quadratic");

/** Entry m of either is the cost of m positions: the first, or the last. */
type Edges = [prefixes: ArrayLike<number>, suffixes: ArrayLike<number>, prices: Float64Array];

function edgeKernel(name: "corners" | "dense" | "quadratic"): Kernel {
  /** The edges are views of the engine's memory, so `read` takes what it needs of them at once. */
  function run<Result>(subproblem: Subproblem, host: Host, read: (edges: Edges) => Result): Result {
    const { size, exactRule } = subproblem;
    const prices = subproblem.prices();
    return withEngine("scalar", host, (engine) => {
      const prefixes = engine.reserve(size + 1);
      const suffixes = engine.reserve(size + 1);
      engine.wasm[name](size, exactRule, engine.write(prices), prefixes, suffixes);
      return read([engine.view(prefixes, size + 1), engine.view(suffixes, size + 1), prices]);
    });
  }

  return {
    cost: (subproblem, host) => run(subproblem, host, ([prefixes]) => prefixes[subproblem.size]),
    prefixes: (subproblem, host) => run(subproblem, host, ([prefixes]) => toArray(prefixes)),
    solve: (subproblem, host) =>
      run(subproblem, host, ([prefixes, suffixes, prices]) => {
        const { size } = subproblem;
        const cost = prefixes[size];
        const position = nearestMiddle(
          size,
          (k) => prices[k] + Math.max(prefixes[k], suffixes[size - 1 - k]) <= cost,
        );
        return { cost, position };
      }),
  };
}
