// The second half of checking a game: reading its lists, into the one form that all else works with.

import { coded } from "../errors.js";
import { weightless } from "../given.js";
import type { Progress } from "../progress.js";
import { extraAnswers, type Side } from "../rules.js";
import type { Objective, Rule } from "../types.js";
import { allWhole, largestOf, readList, type Source } from "./lists.js";
import { checkNondecreasing } from "./nondecreasing.js";
import type { Outline, UnlistedPrices } from "./outline.js";

/** A copy of every price, entry 0 for `from`. */
interface ListedPrices {
  readonly kind: "listed";
  readonly lower: Float64Array;
  readonly higher: Float64Array;
  readonly paired: boolean;
  readonly whole: boolean;
}

export type CheckedPrices = UnlistedPrices | ListedPrices;

export interface CheckedGame {
  readonly rule: Rule;
  readonly objective: Objective;
  readonly from: number;
  readonly to: number;
  readonly prices: CheckedPrices;
  /** One for each answer, entry 0 for `from`; undefined where all are equally likely. */
  readonly weights: Float64Array | undefined;
}

export function readGame(outline: Outline, progress?: Progress): CheckedGame {
  const { rule, objective, from, to, size, prices, nondecreasing } = outline;
  const sources = prices.kind === "listed" ? prices.sources : [];
  const answers = size + extraAnswers(rule);

  // Lists are copied first, before any of the caller's code gets the chance to change them.
  const weightCopy = copyOf(outline.weights, answers);
  const lists = sources
    .map((source) => copyOf(source, size))
    .map((copy, index) => copy ?? readList(sources[index], size, progress));
  const weights = outline.weights && (weightCopy ?? readList(outline.weights, answers, progress));

  if (weights && answers > 0 && largestOf(weights) === 0) {
    throw weightless(
      `weight is 0 for every answer from ${from} to ${from + (answers - 1)}; ` +
        `give some answer a positive weight, or leave weight out`,
    );
  }
  if (prices.kind !== "listed") return { rule, objective, from, to, prices, weights };

  if (nondecreasing) lists.forEach((list, index) => checkNondecreasing(sources[index], list));
  const [lower, higher = lower] = lists;
  const listed = { lower, higher, paired: lists.length > 1, whole: lists.every(allWhole) };
  return { rule, objective, from, to, prices: { kind: "listed", ...listed }, weights };
}

function copyOf(source: Source | undefined, length: number): Float64Array | undefined {
  return typeof source?.values === "object" ? readList(source, length) : undefined;
}

export function priceOf({ prices, from }: CheckedGame, side: Side, guess: number): number {
  switch (prices.kind) {
    case "default":
      return guess;
    case "constant":
      return prices[side];
    case "listed":
      return prices[side][guess - from];
    case "sampled":
      return prices.priceOf(guess);
  }
}

/** Whether the price of a guess may depend on its reply. */
export function isPaired({ prices }: CheckedGame): boolean {
  return prices.kind === "listed" ? prices.paired : prices.kind === "constant";
}

/** Whether some price is known not to be whole. Of a sampled function, none is. */
export function hasFractions({ prices }: CheckedGame): boolean {
  if (prices.kind === "listed") return !prices.whole;
  return prices.kind === "constant" && ![prices.lower, prices.higher].every(Number.isInteger);
}

/**
 * Costs within this factor of each other count as equal. Only where costs are promised up to rounding
 * is it above 1; other sums of fractions are added in one order, and compared as they come out.
 */
export function tieFactor(game: CheckedGame): number {
  const isConstant = game.prices.kind === "constant";
  return game.objective === "average" || (isConstant && hasFractions(game)) ? 1 + 2 ** -45 : 1;
}

/**
 * Refuses a cost that cannot be given. Rounding never takes a sum from 2^53 or more back below it, so
 * a whole cost that is a safe integer was summed without error. Any other cost is rounded anyway.
 */
export function checkCost(game: CheckedGame, cost: number): number {
  if (cost <= Number.MAX_SAFE_INTEGER) return cost;
  const isRounded = game.objective === "average" || hasFractions(game);
  if (isRounded && cost < Infinity) return cost;
  const { from, to } = game;
  const limit = isRounded ? Number.MAX_VALUE : Number.MAX_SAFE_INTEGER;
  const fault = isRounded
    ? "reaches Infinity"
    : `passes Number.MAX_SAFE_INTEGER (${limit}), so it cannot be given exactly`;
  const message =
    `the cost of the game from ${from} to ${to} ${fault}; ` +
    `use fewer numbers, or prices in a larger unit`;
  throw coded(new RangeError(message), "OVERFLOW", { from, to, limit });
}
