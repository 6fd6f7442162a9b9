// The cost and the first guess of one range, from the test in sweep.ts of whether a budget fits.

import { setProgress } from "../meter";
import { Bounds, createBounds } from "./bounds";
import { Price, SAFE_BITS, TOO_DEAR, usePrices } from "./prices";
import { fits, raiseGuess, useRule } from "./sweep";

/** How much longer each stride is than the last. Times 2^53, it has to fit an i64. */
const STRIDE: i64 = 64;
const NONE: i64 = -1;

/** The least budget that fits, or 2^53 where no safe integer does. `ceiling` is expected to fit. */
export function reachCost(size: f64, exactRule: bool, firstPrice: f64, ceiling: f64): f64 {
  useRule(exactRule);
  usePrices(firstPrice);
  const last = <i64>size - 1;
  const best = createBounds();
  // In a plan the cost is mostly the ceiling or a little less.
  const isNear = ceiling >= 0 && ceiling < <f64>TOO_DEAR && lower(best, <i64>ceiling, 0, last);
  lowerToCost(best, 0, last, isNear ? 1 : TOO_DEAR, true);
  return <f64>best.budget;
}

/** Moves `best`, which fits a..b, down to their cost in growing strides. `isAll` says that this is all the work. */
export function lowerToCost(best: Bounds, a: i64, b: i64, stride: i64, isAll: bool): void {
  for (let tooLittle: i64 = -1; best.budget - tooLittle > 1;) {
    const gap = best.budget - tooLittle;
    if (isAll) setProgress(<f64>(clz(gap) - clz(TOO_DEAR)) / SAFE_BITS);
    const budget = best.budget - min(stride, gap / 2);
    if (!lower(best, budget, a, b)) tooLittle = budget;
    stride = min(STRIDE * stride, TOO_DEAR);
  }
}

/** Moves `best` down to `budget` if that fits. A trial starts from the least budget that has. */
function lower(best: Bounds, budget: i64, a: i64, b: i64): bool {
  const trial = best.copyFor(budget);
  if (!fits(trial, a, b)) return false;
  best.budget = budget;
  best.setNodes(trial.root, trial.end);
  return true;
}

/** The optimal guess nearest the middle, for a range whose cost is known. Of two, the smaller, unless asked. */
export function reachGuess(
  size: f64,
  exactRule: bool,
  firstPrice: f64,
  cost: f64,
  largerOfTwo: bool,
): f64 {
  useRule(exactRule);
  usePrices(firstPrice);
  const empty = createBounds();
  const last = <i64>size - 1;
  let best = firstOptimal(empty, last, <i64>cost, last / 2 + 1, last);
  // Look for one as near on the left. Mostly there is none, and the first probe says so.
  let low = best == NONE ? 0 : last - best + <i64>largerOfTwo;
  let high = last / 2;
  for (let probe = low; low <= high; probe = (low + high) / 2) {
    const found = firstOptimal(empty, last, <i64>cost, probe, high);
    if (found == NONE) {
      high = probe - 1;
    } else {
      best = found;
      low = found + 1;
    }
  }
  return <f64>best;
}

/** Left sides only get dearer, so if the first guess whose right side fits is not optimal, none is. */
function firstOptimal(empty: Bounds, last: i64, cost: i64, from: i64, to: i64): i64 {
  const right = empty.copyFor(cost);
  right.guess = from;
  do {
    if (right.guess > to || Price.at(right.guess) > cost) return NONE;
  } while (!raiseGuess(right, last));
  const guess = right.guess;
  return fits(empty.copyFor(cost - Price.at(guess)), 0, guess - 1) ? guess : NONE;
}
