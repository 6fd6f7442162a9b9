// What halving pays, and what a plan pays by the measure that it does not minimise.

import { type Plan, solve, type Tree } from "guesswise";
import { averageCase } from "guesswise/reference";
import { extraAnswers } from "../../src/rules.js";
import { dearestHalving, halving } from "../../src/text/halving.js";
import { lastGuess, type Setup } from "./setup.js";

type Objective = Setup["objective"];
type Strategy = ReturnType<typeof halving>;

/** At worst, on the numbers from..to. */
export function halvingWorst(setup: Setup, from: number, to: number): number {
  const { rule, nondecreasing, priceOf } = setup;
  return dearestHalving({ rule, from, to, priceOf, shape: nondecreasing ? "rising" : "any" }).cost;
}

/** By either measure, on the numbers 1..n. */
export function halvingBill(setup: Setup, objective: Objective, n: number): number {
  if (objective === "worst") return halvingWorst(setup, 1, n);
  const strategy = halving(setup.rule);
  return setup.flat
    ? flatBill(setup, objective, n, strategy)
    : averageCase(setup.gameOn(1, n), strategy);
}

/** What is still to pay if the plan is followed. Unless prices are flat, it walks the whole tree. */
export function planBill(setup: Setup, objective: Objective, plan: Plan): number {
  if (plan.guess === undefined) return 0;
  if (setup.flat) {
    const strategy: Strategy = (from, to) => solve(setup.gameOn(from, lastGuess(setup, to))).guess!;
    return flatBill(setup, objective, lastGuess(setup, plan.to) - plan.from + 1, strategy);
  }
  // The reference would refuse a worst bill that it cannot give exactly. The page says "about".
  let worst = 0;
  const guesses = new Map<string, number>();
  const pending: [Tree, number][] = [[plan.tree(), 0]];
  for (const [{ from, to, guess, next }, paid] of pending) {
    worst = Math.max(worst, paid);
    if (guess === undefined) continue;
    guesses.set(`${from} ${to}`, guess);
    for (const side of Object.values(next!)) pending.push([side, paid + setup.priceOf(guess)]);
  }
  if (objective === "worst") return worst;
  const game = setup.gameOn(plan.from, lastGuess(setup, plan.to));
  return averageCase(game, (from, to) => guesses.get(`${from} ${to}`)!);
}

/** On n numbers with one price. Ranges of one length then cost the same, and few lengths occur. */
function flatBill(setup: Setup, objective: Objective, n: number, strategy: Strategy): number {
  const extra = extraAnswers(setup.rule);
  const known = new Map([[1, 0]]);
  function billOf(answers: number): number {
    if (known.has(answers)) return known.get(answers)!;
    const guess = strategy(1, answers);
    const sides = [guess - 1 + extra, answers - guess].filter((side) => side > 0);
    const bills = sides.map((side) => setup.priceOf(1) + billOf(side));
    const bill =
      objective === "worst"
        ? Math.max(...bills)
        : bills.reduce((sum, bill, index) => sum + (sides[index] / answers) * bill, 0);
    known.set(answers, bill);
    return bill;
  }
  return billOf(n + extra);
}
