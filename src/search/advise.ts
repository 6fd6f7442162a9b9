// What is known of a search, and what to try next. Pure: it is planned anew from the history.

import { findDespiteFlakes } from "./flaky.js";
import { checkHistory, checkRunning } from "./history.js";
import { problemOf, skipsIn } from "./problem.js";
import { findReliably } from "./reliable.js";
import { checkSpace } from "./space.js";
import type { AdviseOptions, Space, Standing, Step } from "./types.js";

/**
 * Where a search stands, and what to try next so as to spend little on average. The same space and
 * history always give the same standing.
 *
 * @param space The numbers, prices and weights. Prices may differ from one call to the next.
 * @param history The tries so far: any numbers of the space, in any order.
 * @param options The guesses whose replies are still awaited.
 * @throws RangeError where the history contradicts itself, unless the space is flaky.
 * @example
 * const space = { to: 100, price: { pass: 1, fail: 10 } };
 * const { guess } = advise(space, [{ guess: 20, reply: "pass" }]);
 */
export function advise(
  space: Space,
  history: readonly Step[] = [],
  options: AdviseOptions = {},
): Standing {
  const checked = checkSpace(space);
  const { range, reverse, flaky } = checked;
  const steps = checkHistory(history, checked);
  const problem = problemOf(checked, steps, checkRunning(options, range));
  const { guess, below, above, odds } = flaky ? findDespiteFlakes(problem) : findReliably(problem);

  const [next, low, high] = [guess, below, above].map((position) =>
    position === undefined ? undefined : range.numberAt(position),
  );
  const skips = skipsIn(problem.tried, (below ?? -Infinity) + 1, (above ?? Infinity) - 1);
  return {
    guess: next,
    ...(reverse ? { lastFail: low, firstPass: high } : { lastPass: low, firstFail: high }),
    ...odds,
    skipped: skips.map((position) => range.numberAt(position)),
    history: steps,
  } as Standing;
}
