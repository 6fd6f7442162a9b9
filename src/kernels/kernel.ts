import { coded } from "../errors.js";
import type { Subproblem } from "../game/subproblem.js";
import type { Host } from "../wasm/engine.js";
import type { RangeTable } from "./range-table.js";

/** What a kernel can be asked, and what it answers. */
export interface Answers {
  cost: number;
  /** Entry m is the cost of the first m positions. */
  prefixes: number[];
  /** For a subproblem that is not over. */
  solve: Solution;
  table: RangeTable;
}

export type Question = keyof Answers;

/**
 * One algorithm, with a method for each question that it takes. Each may throw `GaveUp`. A whole cost
 * that is not a safe integer may come back as any number from 2^53 up; callers refuse it. `ceiling`
 * is what the cost is expected not to pass: a hint that may save time, and may be wrong.
 */
export type Kernel = {
  readonly [Q in Question]?: (subproblem: Subproblem, host: Host, ceiling?: number) => Answers[Q];
};

export interface Solution {
  readonly cost: number;
  /** The position of an optimal first guess. */
  readonly position: number;
  /** Where the kernel kept its table, which answers for the subproblems to come. */
  readonly table?: RangeTable;
}

/**
 * The position in 0..size - 1 nearest the middle that `isOptimal` accepts, the smaller of two. Any
 * optimal guess would keep the bill, but taking the first would crawl through free numbers.
 */
export function nearestMiddle(size: number, isOptimal: (position: number) => boolean): number {
  for (let below = (size - 1) >> 1; below >= 0; below--) {
    if (isOptimal(below)) return below;
    if (isOptimal(size - 1 - below)) return size - 1 - below;
  }
  const message = "no guess has the cost that was found; this is a fault in guesswise";
  throw coded(new Error(message), "INTERNAL", {});
}
