// The cost of every prefix, going upward. The left side of a first guess is then a cost already
// known, so only its right side is swept, and each trial starts from bounds that earlier ones left.

import { List } from "../list";
import { setProgress } from "../meter";
import { Bounds, createBounds } from "./bounds";
import { Price, TOO_DEAR, usePrices } from "./prices";
import { raiseGuess, useRule } from "./sweep";

const FIRST_LEAP = 16;

let costs = changetype<List<f64>>(0);
/** The length of the longest prefix whose cost has been found. */
let known = 0;
/** Budgets fall from the bottom of the stack to this, its top. */
let top = changetype<Bounds>(0);

/** Writes the cost of the first m numbers to `prefixes[m]`; 2^53 where no safe integer fits. */
export function reachPrefixes(
  size: i32,
  exactRule: bool,
  firstPrice: f64,
  prefixes: List<f64>,
): void {
  useRule(exactRule);
  usePrices(firstPrice);
  costs = prefixes;
  top = createBounds();
  known = min(<i32>exactRule, size);
  costs[0] = costs[known] = 0;
  let increase: i64 = 0;
  for (let leap = 0; known < size;) {
    setProgress(<f64>known / size);
    if (leap > 1) {
      leap = tryLeap(min(known + leap, size), increase) ? 2 * leap : leap / 2;
      continue;
    }
    const cost = <i64>costs[known];
    const least = leastCost(known + 1);
    const next = least < TOO_DEAR ? leastBudget(known, least, cost + increase, increase) : least;
    costs[++known] = <f64>next;
    increase = next - cost;
    if (next == least && next > cost && next < TOO_DEAR) leap = FIRST_LEAP;
  }
}

/**
 * A lower bound on the cost of `count` numbers, from that of one fewer. Under the default prices, a
 * strategy that is shifted down by one saves 1 for each guess, so at least 1 / dearest of its bill.
 */
function leastCost(count: i32): i64 {
  const before = <i64>costs[count - 1];
  const dearest = Price.areDefault ? Price.at(count - 1) : 0;
  return dearest < 2 ? before : min(before + (before + dearest - 2) / (dearest - 1), TOO_DEAR);
}

/** If the first `count` numbers cost no more than those bounds add up to, then each bound is exact. */
function tryLeap(count: i32, increase: i64): bool {
  for (let m = known + 1; m <= count; m++) costs[m] = <f64>leastCost(m);
  const budget = <i64>costs[count];
  if (budget == TOO_DEAR) return false;
  stackUpTo(budget, known, increase * (count - known));
  // Bounds for a longer prefix must not stay on the stack unless it is reached.
  const trial = top.copyFor(budget);
  if (!settle(trial, count - 1)) return false;
  top = trial;
  known = count;
  return true;
}

/** Costs mostly rise by what they rose last time, so try that first and gallop from there. */
function leastBudget(last: i64, least: i64, likely: i64, increase: i64): i64 {
  let tooLittle = least - 1;
  let enough = TOO_DEAR;
  let trial = min(max(likely, least), TOO_DEAR - 1);
  for (let stride: i64 = 1; enough - tooLittle > 1; stride = min(2 * stride, TOO_DEAR)) {
    if (tryBudget(last, trial, max(increase, 1))) {
      enough = trial;
      trial -= min(stride, (enough - tooLittle) / 2);
    } else {
      tooLittle = trial;
      trial += min(stride, (enough - tooLittle) / 2);
    }
  }
  return enough;
}

function tryBudget(last: i64, budget: i64, increase: i64): bool {
  stackUpTo(budget, last, increase);
  if (top.budget > budget) top = top.copyFor(budget);
  return settle(top, last);
}

/** Leaves trees at halving distances above the budget, for the longer prefixes to start from. */
function stackUpTo(budget: i64, last: i64, increase: i64): void {
  while (top.budget < budget) top = top.below;
  while (top.budget - budget > 2 * increase) {
    top = top.copyFor(budget + (top.budget - budget) / 2);
    settle(top, last);
  }
}

/** Whether 0..last fits in the budget of `bounds`, by a guess whose left side is known. Either way, they are raised. */
function settle(bounds: Bounds, last: i64): bool {
  bounds.guess = max(bounds.guess, last / 3);
  while (bounds.guess <= known) {
    if (Price.at(bounds.guess) + <i64>costs[<i32>bounds.guess] > bounds.budget) break;
    if (raiseGuess(bounds, last)) return true;
  }
  return false;
}
