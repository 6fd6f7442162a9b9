// What is known of a search, and what to try next. Pure: it is planned anew from the history.

import { chooseGuess } from "./choose.js";
import { checkHistory } from "./history.js";
import { checkSpace, readValues } from "./space.js";
import type { Space, Standing, Step } from "./types.js";

/**
 * Where a search stands, and what to try next so as to spend little on average. The same space and
 * history always give the same standing.
 *
 * @param space The numbers, prices and weights. Prices may differ from one call to the next.
 * @param history The tries so far: any numbers of the space, in any order.
 * @throws RangeError where the history contradicts itself.
 * @example
 * const space = { to: 100, price: { pass: 1, fail: 10 } };
 * const { guess } = advise(space, [{ guess: 20, reply: "pass" }]);
 */
export function advise(space: Space, history: readonly Step[] = []): Standing {
  const { range, ...given } = checkSpace(space);
  const known = checkHistory(history, range);
  const first = known.lastPass === undefined ? range.first : range.positionOf(known.lastPass) + 1;
  const last = known.firstFail === undefined ? range.last : range.positionOf(known.firstFail) - 1;
  const skipped = new Set(known.skipped.map((number) => range.positionOf(number)));

  const pass = readValues(given.pass, range, first, last);
  const fail = given.fail === given.pass ? pass : readValues(given.fail, range, first, last);
  const weight = readValues(given.weight, range, first, last);
  const position = chooseGuess({ first, last, skipped, pass, fail, weight });
  return { guess: position === undefined ? undefined : range.numberAt(position), ...known };
}
