// Checks a game once, into the one form that everything else works with.

import { checkChoice, checkInteger, checkRecord, isRecord, mustBe } from "../check.js";
import type { Prices, Rule } from "../types.js";
import { brokenPromise, watchNondecreasing } from "./nondecreasing.js";
import {
  allWhole,
  type CheckedPrices,
  firstFall,
  isPrices,
  nameOf,
  ownNumber,
  readPrice,
  tabulate,
} from "./prices.js";
import { REPLIES, type Side, SIDES } from "./rules.js";

export interface CheckedGame {
  readonly rule: Rule;
  readonly from: number;
  readonly to: number;
  /** With one price per guess, `lower` and `higher` are the same object. */
  readonly lower: CheckedPrices;
  readonly higher: CheckedPrices;
  readonly whole: boolean;
}

/** What is known of a game before its prices are listed: enough to refuse one that is too large. */
export interface Outline {
  readonly size: number;
  readonly paired: boolean;
  /** Why every price has to be listed, unless none has. */
  readonly listed: string | undefined;
}

/** A `nondecreasing` function on this few numbers is listed anyway, which checks it in full. */
const ALWAYS_LISTED = 5_000;

const GAME_KEYS = ["from", "to", "rule", "price", "nondecreasing"] as const;
const PRICES = "an array, a typed array or a function";

type GivenPrices = readonly { readonly field: string; readonly prices: Prices }[];

/** `admit` throws to refuse the game. `onWork` is called now and then while prices are listed. */
export function checkGame(
  input: unknown,
  admit: (outline: Outline) => void,
  onWork?: () => void,
): CheckedGame {
  if (typeof input !== "number" && !isRecord(input)) {
    throw new TypeError(mustBe("game", "a number n or an object such as { to: 10 }", input));
  }
  const game = typeof input === "number" ? { to: checkInteger("n", input, 0) } : input;
  const fields = checkRecord("game", game, GAME_KEYS);
  const { rule: givenRule = "exact", price, nondecreasing = false } = fields;
  const rule = checkChoice("rule", givenRule, ["exact", "threshold"]);
  if (typeof nondecreasing !== "boolean") {
    throw new TypeError(mustBe("nondecreasing", "true or false", nondecreasing));
  }
  const given = checkPriceShape(price, rule);
  const { from, to } = checkRange(fields.from, fields.to, rule, given);
  const size = to - from + 1;

  let unlisted = given.length === 0 ? ownNumber : undefined;
  let reason = "prices of any shape";
  if (typeof price === "function" && nondecreasing && size > ALWAYS_LISTED) {
    const { priceOf, fractionalAt } = watchNondecreasing(price as typeof ownNumber, from, to);
    if (fractionalAt === undefined) unlisted = priceOf;
    else reason = `fractional prices (price(${fractionalAt}) is ${priceOf(fractionalAt)})`;
  }
  admit({ size, paired: given.length === 2, listed: unlisted ? undefined : reason });
  if (unlisted) return { rule, from, to, lower: unlisted, higher: unlisted, whole: true };

  function list({ field, prices }: GivenPrices[number], onRead?: () => void): Float64Array {
    const copy = tabulate(size, (index) => readPrice(field, prices, from, from + index), onRead);
    const fall = nondecreasing ? firstFall(copy) : -1;
    if (fall < 0) return copy;
    const name = (index: number): string => nameOf(field, prices, from, from + index);
    throw brokenPromise(name(fall - 1), copy[fall - 1], name(fall), copy[fall]);
  }
  // Lists are copied first, before any of the caller's code gets the chance to change them.
  const copies = given.map((entry) =>
    typeof entry.prices === "function" ? undefined : list(entry),
  );
  const lists = given.map((entry, index) => copies[index] ?? list(entry, onWork));
  const [lower, higher = lower] = lists;
  return { rule, from, to, lower, higher, whole: lists.every(allWhole) };
}

/** No entry for the default prices, one for a price per guess, and two for a price per reply. */
function checkPriceShape(price: unknown, rule: Rule): GivenPrices {
  if (price === undefined) return [];
  if (isPrices(price)) return [{ field: "price", prices: price }];

  const replies = SIDES.map((side) => REPLIES[rule][side]);
  if (!isRecord(price)) {
    throw new TypeError(mustBe("price", `${PRICES}, or a pair { ${replies.join(", ")} }`, price));
  }
  const pair = checkRecord(`price, under the ${rule} rule,`, price, replies);
  return replies.map((reply) => {
    const field = `price.${reply}`;
    const prices = pair[reply];
    if (!isPrices(prices)) throw new TypeError(mustBe(field, PRICES, prices));
    return { field, prices };
  });
}

function checkRange(
  givenFrom: unknown,
  givenTo: unknown,
  rule: Rule,
  given: GivenPrices,
): { from: number; to: number } {
  const lists = given.filter(({ prices }) => typeof prices !== "function");
  if (givenFrom === undefined && lists.length > 0) {
    const wanted = `the number that ${lists[0].field}[0] belongs to, such as 0 or 1`;
    throw new TypeError(mustBe("from", wanted, givenFrom));
  }
  // The size, and every answer that a plan can name, must be safe integers too.
  const most = Number.MAX_SAFE_INTEGER - (rule === "threshold" ? 1 : 0);
  const from =
    given.length === 0
      ? checkInteger("from, with the default prices,", givenFrom === undefined ? 1 : givenFrom, 0)
      : checkInteger("from", givenFrom === undefined ? 1 : givenFrom);
  const listEnd = lists.length > 0 ? from + (lists[0].prices.length - 1) : undefined;
  const last = givenTo === undefined ? listEnd : givenTo;
  const to = checkInteger("to", last, from - 1, Math.min(most, from - 1 + most));

  for (const { field, prices } of lists) {
    if (prices.length !== to - from + 1) {
      throw new RangeError(
        `${field} has ${prices.length} entries, but from ${from} to ${to} needs ${to - from + 1}; ` +
          `give one price for each number`,
      );
    }
  }
  return { from, to };
}

export function priceOf(game: CheckedGame, side: Side, guess: number): number {
  const prices = game[side];
  return typeof prices === "function" ? prices(guess) : prices[guess - game.from];
}

/**
 * Refuses a cost that is not exact. Rounding never takes a sum from 2^53 or more back below it, so
 * a whole cost that is a safe integer was summed without error.
 */
export function checkCost(game: CheckedGame, cost: number): number {
  if (cost <= (game.whole ? Number.MAX_SAFE_INTEGER : Number.MAX_VALUE)) return cost;
  const limit = game.whole
    ? `passes Number.MAX_SAFE_INTEGER (${Number.MAX_SAFE_INTEGER}), so it cannot be given exactly`
    : "reaches Infinity";
  throw new RangeError(
    `the cost of the game from ${game.from} to ${game.to} ${limit}; ` +
      `use fewer numbers, or prices in a larger unit`,
  );
}
