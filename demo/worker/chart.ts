// The points of the chart of cost against n.

import { minCost, minCosts } from "guesswise";
import { halvingBill } from "./bills.js";
import type { Report } from "./report.js";
import type { Setup } from "./setup.js";

export interface Point {
  readonly n: number;
  readonly best: number;
  readonly halving: number;
}

/** Up to here a chart has many points, and all prefixes at once are quicker than a cost for each. */
const MOST_DETAILED = 100_000;

export function chartPoints(setup: Setup, report: Report): Point[] {
  const { n, objective, nondecreasing, gameOn } = setup;
  const count = n > MOST_DETAILED ? 50 : Math.min(n, 200);
  const sizes = Array.from({ length: count }, (_, index) => Math.round(n * ((index + 1) / count)));
  function forEachSize(task: string, power: number, bill: (size: number) => number): number[] {
    return sizes.map((size, index) => {
      report(task, (index / count) ** power);
      return bill(size);
    });
  }

  const task = "Charting the best plan";
  const prefixes =
    nondecreasing && n > MOST_DETAILED
      ? undefined
      : minCosts(gameOn(1, n), { onProgress: (fraction) => report(task, fraction) });
  const best = prefixes
    ? sizes.map((size) => prefixes[size])
    : forEachSize(task, 1, (size) => minCost(gameOn(1, size)));
  // Where halving is slow, each point takes time in proportion to its size.
  const halving = forEachSize("Charting halving", 2, (size) => halvingBill(setup, objective, size));
  return sizes.map((size, index) => ({ n: size, best: best[index], halving: halving[index] }));
}
