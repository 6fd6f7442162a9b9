import type { Setup } from "./setup.js";

/**
 * What always guessing the middle, rounded down, pays at worst on 1..to. The reference's `worstCase`
 * gives the same, but walks every branch, and the page takes games of trillions of numbers.
 */
export function halvingCost({ rule, nondecreasing, priceOf }: Setup, to: number): number {
  const freeSize = rule === "exact" ? 1 : 0;
  function cost(first: number, last: number): number {
    if (last - first + 1 <= freeSize) return 0;
    const guess = first + Math.floor((last - first) / 2);
    // The higher side is never the shorter one, so with rising prices it is never the cheaper.
    const lower = nondecreasing ? 0 : cost(first, guess - 1);
    return priceOf(guess) + Math.max(lower, cost(guess + 1, last));
  }
  return cost(1, to);
}
