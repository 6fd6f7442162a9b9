import type { Subproblem } from "../game/subproblem.js";
import type { Host } from "../wasm/engine.js";
import type { RangeTable, Solution } from "./range-table.js";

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
