// For one price per guess: visits only the corners, the widest ranges that each budget pays for.
//
// The kept corners are those within the budget that no other contains. A guess joins the widest kept
// range that ends just before it to the widest that starts just after it, and so offers their union
// for its price more than the budget. Raising the budget to the cheapest offer gives the next
// corners, and only the guesses beside those have anything new to offer. docs/kernels.md has the proof.

import { CHECKED } from "../checks";
import { List } from "../list";
import { Meter, setProgress } from "../meter";
import { BitSet, createBitSet } from "./bits";
import { budget, NO_OFFER, Offer, Offers, resetOffers } from "./offers";
import { createNumbers, createSide, Left, Right, Side } from "./sides";

const STEPS_PER_OFFER = 2;
const STEPS_PER_CORNER = 6;
const OFFERS_PER_ESTIMATE = 8192;
const SAMPLES_PER_ESTIMATE = 32;

let size = 0;
let lefts = changetype<Side<Left>>(0);
let rights = changetype<Side<Right>>(0);
/** Where the offers start that the budget has just reached, counted from the right. */
let due = changetype<BitSet>(0);
let dueCount = 0;
let firstDue = 0;
let offersSinceEstimate = 0;

/** Writes the cost of the first m numbers to `prefixes[m]`, and of the last m to `suffixes[m]`. */
export function corners(
  count: i32,
  exactRule: bool,
  prices: List<f64>,
  prefixes: List<f64>,
  suffixes: List<f64>,
): void {
  size = count;
  const numbers = createNumbers(size, prices);
  const free = min(<i32>exactRule, size);
  lefts = createSide<Left>(size, free, numbers, prefixes);
  rights = createSide<Right>(size, free, numbers, suffixes);
  due = createBitSet(size);
  dueCount = offersSinceEstimate = 0;
  resetOffers();
  for (let k = 0; k < size; k++) {
    Offers.push(reinterpret<u64>(prices[k]), max(k - free, 0), max(size - 1 - k - free, 0));
  }
  while (lefts.known < size) raiseBudget();
}

/** Goes from left to right, so that no corner is kept and then dropped again, and memory is read in order. */
function raiseBudget(): void {
  firstDue = 0;
  for (let last = Offers.takeBucket(); last != NO_OFFER; last = Offers.giveBack(last)) {
    takeChunk(last);
  }
  for (let at = firstDue; dueCount > 0; dueCount--) {
    at = due.upTo(at);
    due.remove(at);
    keep(size - at);
  }
}

/** Notes the offers that are due, and queues the dearer ones again. */
function takeChunk(last: Offer): void {
  const count = last.place;
  // Most offers have been beaten by now. Without a branch, their reads of memory overlap.
  let unbeaten: u64 = 0;
  for (let back = count - 1; back >= 0; back--) {
    const offer = last.offsetBy(-back);
    const isWider = <u64>(offer.right < lefts.at(offer.left).across);
    unbeaten |= (isWider & (<u64>(offer.left < rights.at(offer.right).across))) << back;
  }
  // An offer is metered once, as it leaves the queue for good.
  let gone = count;
  for (; unbeaten != 0; unbeaten &= unbeaten - 1) {
    const offer = last.offsetBy(-(<i32>ctz(unbeaten)));
    const left = offer.left;
    if (offer.cost != budget) {
      Offers.push(offer.cost, left, offer.right);
      gone--;
      continue;
    }
    lefts.at(left).across = min(lefts.at(left).across, offer.right);
    dueCount += <i32>!due.has(size - left);
    due.add(size - left);
    firstDue = max(firstDue, size - left);
  }
  offersSinceEstimate += count;
  if (offersSinceEstimate >= OFFERS_PER_ESTIMATE) estimateProgress();
  Meter.spend(STEPS_PER_OFFER * gone);
}

/** Keeps the offer that is due at this margin, unless a kept corner contains it. */
function keep(left: i32): void {
  const right = lefts.at(left).across;
  // The corners on either side of it stay, and it contains all between them.
  const rightEnd = left > 0 ? lefts.widest(left - 1) : size + 1;
  if (rightEnd <= right) return;
  // How wide the ranges from its two ends have been so far.
  const oldRight = lefts.margins.has(left) ? rights.margins.upTo(rightEnd - 1) : rightEnd;
  const nearest = rights.margins.upTo(right);
  const oldLeft = rights.at(nearest).across;
  if (CHECKED) assert(oldLeft > left && oldRight > right, "the two sides disagree");
  lefts.keep(left, right, oldLeft + <i32>(nearest == right));
  rights.keep(right, left, rightEnd);

  let steps = STEPS_PER_CORNER;
  if (left == 0) lefts.record(size - right, reinterpret<f64>(budget));
  else steps += offerBeside<Left, Right>(lefts, rights, left, right, oldLeft - 2);
  if (right == 0) rights.record(size - left, reinterpret<f64>(budget));
  else steps += offerBeside<Right, Left>(rights, lefts, right, left, oldRight - 2);
  Meter.spend(steps);
}

/**
 * Queues the offers that widen a new corner toward the near end, and returns the steps that it took.
 * The corner is the far side of the guesses margin - 1..last. Only the chain of the first can matter,
 * and of its links with the same near side, only the last, which is the cheapest.
 */
function offerBeside<N, F>(near: Side<N>, far: Side<F>, margin: i32, across: i32, last: i32): i32 {
  let steps = 0;
  for (let k = margin - 1; k <= last; steps++) {
    // The near side of k is the corner with this far margin. If that is the new one, k adds nothing.
    const other = far.margins.upTo(size - k);
    if (other == across) break;
    const lastAlike = size - other;
    let link = near.at(k).link;
    // The cheapest guess up to the bound is also on the chain that comes back from there.
    for (let bound = min(last, lastAlike), back = bound; link <= bound; steps++) {
      const further = size - 1 - far.at(size - 1 - back).link;
      k = further < link ? back : link;
      back = further;
      link = near.at(k).link;
    }
    // That link is cheaper, with the same near side and a wider far one.
    if (link <= lastAlike) break;
    const cost = reinterpret<u64>(reinterpret<f64>(budget) + near.price(k));
    const wider = far.at(other).across;
    Offers.push(cost, near.isLeft ? wider : across, near.isLeft ? across : wider);
    k = link;
  }
  return steps;
}

/** Counts how often the ranges from some starts have doubled in length, of the times that they will. */
function estimateProgress(): void {
  offersSinceEstimate = 0;
  let done: f64 = 0;
  let all: f64 = 0;
  for (let left = 0; left < size; left += size / SAMPLES_PER_ESTIMATE + 1) {
    done += doublings(size - left - lefts.widest(left));
    all += doublings(size - left);
  }
  setProgress(done / all);
}

/** The bits of a float are nearly its logarithm, on some scale. */
function doublings(length: i32): f64 {
  return reinterpret<i32>(<f32>(length + 1)) - reinterpret<i32>(<f32>1);
}
