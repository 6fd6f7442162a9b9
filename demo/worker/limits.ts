// The library's refusals in the page's words, with a size that works.

import { minCost, type Options, type Plan, solve } from "guesswise";
import { showCount } from "../../src/check.js";
import { isRefusal } from "../../src/errors.js";
import { FieldError } from "../settings.js";
import { lastGuess, type Setup } from "./setup.js";

export function solveOrRefuse(setup: Setup, options?: Options): Plan {
  // The library takes no n beyond this, but at this one it tells what else stands in the way.
  const n = Math.min(setup.n, lastGuess(setup, Number.MAX_SAFE_INTEGER));
  let plan;
  try {
    plan = solve(setup.gameOn(1, n), options);
  } catch (error) {
    const reason = reasonFor(setup, error);
    throw reason ? new FieldError(setup.sizeField, reason) : error;
  }
  if (n < setup.n) throw new FieldError("n", tooLargeToCount(setup));
  return plan;
}

/** Nothing, where neither the size nor the prices are at fault. */
export function reasonFor(setup: Setup, error: unknown): string | undefined {
  if (isRefusal(error, "TOO_LARGE")) {
    const why = error.causes?.includes("objective") ? "for the average bill" : "with these prices";
    return `${why}, ${atMost(setup, error.limit)}`;
  }
  if (isRefusal(error, "TOO_MUCH_WORK")) {
    return `these prices are too much work at this size; any ${showCount(error.limit)} prices can be solved`;
  }
  if (!isRefusal(error, "OVERFLOW")) return undefined;
  return setup.sizeField === "n"
    ? tooLargeToCount(setup)
    : "these prices add up to more than can be counted exactly; give them in a larger unit";
}

function atMost({ n, sizeField }: Setup, most: number): string {
  return sizeField === "n"
    ? `n must be at most ${showCount(most)}`
    : `a list can have at most ${showCount(most)} prices, but this has ${showCount(n)}`;
}

function tooLargeToCount(setup: Setup): string {
  return `that is too large to count exactly; with these prices, n can go up to ${showCount(largestRound(setup))}`;
}

/** The largest n with two significant digits that is solved. Costs grow with n, so halve. */
function largestRound({ gameOn }: Setup): number {
  const round = (index: number): number => (10 + (index % 90)) * 10 ** Math.floor(index / 90);
  // From 10 to 1e16, which no game reaches.
  let [solved, refused] = [0, 15 * 90];
  while (refused - solved > 1) {
    const middle = (solved + refused) >> 1;
    try {
      minCost(gameOn(1, round(middle)));
      solved = middle;
    } catch {
      refused = middle;
    }
  }
  return round(solved);
}
