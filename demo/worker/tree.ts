// The nodes of a strategy's tree, a few at a time.

import type { Reply } from "guesswise";
import { REPLIES } from "../../src/rules.js";
import { halving } from "../../src/text/halving.js";
import { halvingWorst, planBill } from "./bills.js";
import { paidReplies, type Path, type Plans } from "./plans.js";
import { lastGuess, type Setup } from "./setup.js";

export type Strategy = "best" | "halving";

export interface Node {
  /** The numbers left to guess. Where there is no guess, `first` is the answer. */
  readonly first: number;
  readonly last: number;
  readonly paid: number;
  /** The whole bill at worst, of all the searches that pass through here. */
  readonly worst: number;
  readonly move?: { readonly guess: number; readonly price: number; readonly replies: Reply[] };
}

export function bestNode(setup: Setup, plans: Plans, path: Path): Node {
  const plan = plans.at(path);
  const { from, to, guess, paid, cost } = plan;
  const worst = setup.objective === "worst" ? cost : paid + planBill(setup, "worst", plan);
  const node = { first: from, last: lastGuess(setup, to), paid, worst };
  if (guess === undefined) return node;
  const move = { guess, price: setup.priceOf(guess), replies: paidReplies(plan, guess) };
  return { ...node, move };
}

/** Following halving through a plan would solve each range on the way, to no purpose. */
export function halvingNode(setup: Setup, path: Path): Node {
  const exact = setup.rule === "exact";
  const { lower: below, higher: above } = REPLIES[setup.rule];
  let [first, last, paid] = [1, setup.n, 0];
  for (const { guess, reply } of path) {
    if (reply === below) last = guess - 1;
    else first = guess + 1;
    paid += setup.priceOf(guess);
  }
  const node = { first, last, paid, worst: paid + halvingWorst(setup, first, last) };
  if (last - first < (exact ? 1 : 0)) return node;
  const guess = halving(setup.rule)(first, exact ? last : last + 1);
  const replies = exact && guess === first ? [above] : [below, above];
  return { ...node, move: { guess, price: setup.priceOf(guess), replies } };
}
