// The first half of checking a game: all that can be known without listing its prices or weights.
// That is enough to refuse a game that is too large.

import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkRecord,
  invalid,
  isRecord,
} from "../check.js";
import {
  checkLength,
  checkLists,
  checkPrice,
  checkWeight,
  type Given,
  type GivenList,
} from "../given.js";
import { extraAnswers, REPLIES, SIDES } from "../rules.js";
import type { Objective, Rule } from "../types.js";
import type { Source } from "./lists.js";
import { samplePrices } from "./nondecreasing.js";

/** Prices that need no list. */
export type UnlistedPrices =
  | { readonly kind: "default" }
  | { readonly kind: "constant"; readonly lower: number; readonly higher: number }
  /** A function that promises never to fall, and is whole wherever it was sampled. */
  | { readonly kind: "sampled"; readonly priceOf: (guess: number) => number };

interface PricesToList {
  readonly kind: "listed";
  /** One for a price per guess; the lower side's and the higher side's for a price per reply. */
  readonly sources: readonly Source[];
  /** Where a `nondecreasing` function has to be listed after all, a number whose price says why. */
  readonly fraction?: { readonly guess: number; readonly price: number };
}

export interface Outline {
  readonly rule: Rule;
  readonly objective: Objective;
  readonly from: number;
  readonly to: number;
  readonly size: number;
  readonly nondecreasing: boolean;
  readonly prices: UnlistedPrices | PricesToList;
  readonly weights: Source | undefined;
}

/** A `nondecreasing` function on this few numbers is listed anyway, which checks it in full. */
const ALWAYS_LISTED = 5_000;

const GAME_KEYS = ["from", "to", "rule", "price", "nondecreasing", "objective", "weight"] as const;

export function outlineGame(input: unknown): Outline {
  if (typeof input !== "number" && !isRecord(input)) {
    throw invalid(TypeError, "game", "a number n or an object such as { to: 10 }", input);
  }
  const game = typeof input === "number" ? { to: checkInteger("n", input, 0) } : input;
  const fields = checkRecord("game", game, GAME_KEYS);
  const { rule: givenRule = "exact", nondecreasing: promised = false } = fields;
  const rule = checkChoice("rule", givenRule, ["exact", "threshold"]);
  const nondecreasing = checkBoolean("nondecreasing", promised);
  const weight = checkWeight(fields.weight, extraAnswers(rule));
  const objective = checkObjective(fields.objective, weight !== undefined);
  const given = checkPriceFields(fields.price, rule);
  const lists = checkLists([...given, weight], fields.from);
  const { from, to } = checkRange(fields.from, fields.to, rule, given.length === 0, lists);
  const prices = outlinePrices(given, from, to, nondecreasing);
  const weights = weight && { field: weight.field, values: weight.values, from };
  return { rule, objective, from, to, size: to - from + 1, nondecreasing, prices, weights };
}

function checkObjective(given: unknown, weighted: boolean): Objective {
  if (given === undefined) return weighted ? "average" : "worst";
  return weighted
    ? checkChoice("objective, where weight is given,", given, ["average"])
    : checkChoice("objective", given, ["worst", "average"]);
}

/** No entry for the default prices, one for a price per guess, and two for a price per reply. */
function checkPriceFields(price: unknown, rule: Rule): Given[] {
  if (price === undefined) return [];
  const replies = SIDES.map((side) => REPLIES[rule][side]);
  return checkPrice(price, replies, `price, under the ${rule} rule,`);
}

function checkRange(
  givenFrom: unknown,
  givenTo: unknown,
  rule: Rule,
  defaultPrices: boolean,
  lists: GivenList[],
): { from: number; to: number } {
  // The size, and every answer that a plan can name, must be safe integers too.
  const most = Number.MAX_SAFE_INTEGER - extraAnswers(rule);
  const from = defaultPrices
    ? checkInteger("from, with the default prices,", givenFrom === undefined ? 1 : givenFrom, 0)
    : checkInteger("from", givenFrom === undefined ? 1 : givenFrom);
  const listEnd = lists[0] && from + (Math.max(lists[0].values.length - lists[0].extra, 0) - 1);
  const last = givenTo === undefined ? listEnd : givenTo;
  const to = checkInteger("to", last, from - 1, Math.min(most, from - 1 + most));

  for (const list of lists) {
    checkLength(list, { from, to, size: to - from + 1 }, (needed) => {
      const each = list.field === "weight" ? "weight" : "price";
      return (
        `${list.field} has ${list.values.length} entries, but from ${from} to ${to} needs ${needed}; ` +
        `give one ${each} for each number${list.extra ? ', and one more for "none fails"' : ""}`
      );
    });
  }
  return { from, to };
}

function outlinePrices(
  given: Given[],
  from: number,
  to: number,
  nondecreasing: boolean,
): Outline["prices"] {
  if (given.length === 0) return { kind: "default" };
  const [lower, higher = lower] = given.map(({ values }) => values);
  if (typeof lower === "number" && typeof higher === "number") {
    return { kind: "constant", lower, higher };
  }
  const sources = given.map(({ field, values }) => {
    return { field, values: typeof values === "number" ? () => values : values, from };
  });
  const isOneFunction = given.length === 1 && typeof lower === "function";
  if (!nondecreasing || !isOneFunction || to - from < ALWAYS_LISTED) {
    return { kind: "listed", sources };
  }
  const { priceOf, fraction } = samplePrices(sources[0], to);
  return fraction ? { kind: "listed", sources, fraction } : { kind: "sampled", priceOf };
}
