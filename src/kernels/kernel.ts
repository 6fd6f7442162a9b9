import type { Stretch } from "../game/stretch.js";
import type { Host } from "../wasm/engine.js";

/**
 * One algorithm that finds the cost. Each method may throw `GaveUp`. A whole cost that is not a
 * safe integer may come back as any number from 2^53 up; callers refuse it.
 */
export interface Kernel {
  cost(stretch: Stretch, host: Host): number;
  /** Entry m is the cost of the first m positions. */
  prefixes(stretch: Stretch, host: Host): ArrayLike<number>;
  /** For a stretch that is not empty. */
  solve(stretch: Stretch, host: Host): Solution;
}

export interface Solution {
  readonly cost: number;
  /** The position of an optimal first guess. */
  readonly position: number;
  /** Where the kernel kept a table: the solution of `size` positions from `offset` on, at once. */
  readonly part?: (offset: number, size: number) => Solution;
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
  throw new Error("no guess has the cost that the kernel found; this is a fault in guesswise");
}
