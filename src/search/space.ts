// Checks a space, and reads its prices and weights.

import {
  checkAmount,
  checkBoolean,
  checkInteger,
  checkRecord,
  invalid,
  isAmount,
  MOST_LISTED,
  notAnAmount,
  showCount,
} from "../check.js";
import { coded } from "../errors.js";
import {
  checkLength,
  checkLists,
  checkPrice,
  checkWeight,
  type Given,
  type GivenList,
  weightless,
} from "../given.js";
import { Range } from "./range.js";
import { Listed, Sampled, type Values } from "./values.js";

export const DEFAULT_CONFIDENCE = 0.99;

/** A function is called for every number while no more than this are left. */
const MOST_CALLS = 100_000;

export interface CheckedSpace {
  readonly range: Range;
  /** With one price per guess, `pass` and `fail` are the same object. */
  readonly pass: Given;
  readonly fail: Given;
  readonly weight: Given;
  /** The prices are then 1, until a history says otherwise. */
  readonly isMeasured: boolean;
  readonly reverse: boolean;
  readonly flaky: Flaky | undefined;
}

export interface Flaky {
  /** Whether the good side may fail too. */
  readonly both: boolean;
  readonly confidence: number;
  readonly repeatPrice: number | undefined;
}

const FLAKY_KEYS = ["confidence", "repeatPrice"] as const;
const KEYS = ["from", "to", "step", "price", "weight", "reverse", "flaky", ...FLAKY_KEYS];

export function checkSpace(space: unknown): CheckedSpace {
  const fields = checkRecord("space", space, KEYS);
  const isMeasured = fields.price === "measured";
  const { price = 1 } = fields;
  const [pass, fail = pass] = checkPrice(isMeasured ? 1 : price, ["pass", "fail"]);
  const weight = checkWeight(fields.weight, 1) ?? { field: "weight", values: 1, extra: 1 };
  const lists = checkLists([pass, fail, weight], fields.from);
  const range = checkRange(fields, lists);
  for (const list of lists) checkFit(list, range);
  if (weighsNothing(weight, range)) {
    throw weightless("every weight is 0; give one that is more, or leave weight out");
  }
  const reverse = fields.reverse !== undefined && checkBoolean("reverse", fields.reverse);
  return { range, pass, fail, weight, isMeasured, reverse, flaky: checkFlaky(fields) };
}

function checkFlaky(fields: Record<string, unknown>): Flaky | undefined {
  const { flaky = false, confidence = DEFAULT_CONFIDENCE, repeatPrice } = fields;
  if (flaky === false) {
    const idle = FLAKY_KEYS.find((key) => fields[key] !== undefined);
    if (idle) throw invalid(TypeError, idle, "left out unless flaky is set", fields[idle]);
    return undefined;
  }
  if (flaky !== true && flaky !== "both") {
    const Class = typeof flaky === "string" ? RangeError : TypeError;
    throw invalid(Class, "flaky", 'true, false or "both"', flaky);
  }
  if (typeof confidence !== "number" || !(confidence > 0.5 && confidence < 1)) {
    const Class = typeof confidence === "number" ? RangeError : TypeError;
    throw invalid(Class, "confidence", "a number above 0.5 and below 1", confidence);
  }
  return {
    both: flaky === "both",
    confidence,
    repeatPrice: repeatPrice === undefined ? undefined : checkAmount("repeatPrice", repeatPrice),
  };
}

function checkRange(fields: Record<string, unknown>, [list]: GivenList[]): Range {
  const { from: givenFrom = 1, step: givenStep = 1 } = fields;
  const from = checkInteger("from", givenFrom);
  const step = checkInteger("step", givenStep, 1);
  if (fields.to !== undefined) {
    return new Range(from, checkInteger("to", fields.to, from - 1), step);
  }
  if (!list) return new Range(from, undefined, step);
  const size = list.values.length - list.extra;
  const last = size > 0 ? Number(BigInt(from) + BigInt(size - 1) * BigInt(step)) : from - 1;
  return new Range(from, checkInteger(`the last number of ${list.field}`, last), step);
}

function checkFit(list: GivenList, range: Range): void {
  const {
    field,
    values: { length },
    extra,
  } = list;
  const has = `${field} has ${showCount(length)} entries`;
  if (length - extra > MOST_LISTED) {
    const error = new RangeError(
      `${has}, but a list may cover at most ${showCount(MOST_LISTED)} numbers; give a function`,
    );
    throw coded(error, "TOO_LARGE", { field, value: length - extra, limit: MOST_LISTED });
  }
  const [from, to] = [range.first, range.last].map((position) => range.numberAt(position));
  checkLength(
    list,
    { from, to, size: range.size },
    (needed) =>
      `${has}, but needs ${showCount(needed)}: one for each number that can be tried` +
      (extra ? `, and one more for "none fails"` : ""),
  );
}

/** False too where a function has too many numbers to tell. */
function weighsNothing({ values }: Given, range: Range): boolean {
  if (typeof values === "number") return false;
  if (typeof values === "function" && range.size > MOST_CALLS) return false;
  for (let index = 0; index <= range.size; index++) {
    const weight =
      typeof values === "function" ? values(range.numberAt(range.first + index)) : values[index];
    if (weight !== 0) return false;
  }
  return true;
}

/** The values that a search needs while the guesses at positions `first..last` are left. */
export function readValues(given: Given, range: Range, first: number, last: number): Values {
  const { field, values, extra } = given;
  if (typeof values === "number") return new Sampled(() => values, values);
  if (typeof values !== "function") return new Listed(checkList(field, values), range.first);

  const at = (position: number): number => {
    const number = range.numberAt(position);
    const value = values(number);
    if (!isAmount(value)) throw notAnAmount(`${field}(${number})`, value);
    return value;
  };
  if (last - first >= MOST_CALLS) return new Sampled(at);
  const list = new Float64Array(last - first + 1 + extra);
  for (let index = 0; index < list.length; index++) list[index] = at(first + index);
  return new Listed(list, first);
}

function checkList(field: string, list: ArrayLike<unknown>): ArrayLike<number> {
  for (let index = 0; index < list.length; index++) {
    if (!isAmount(list[index])) throw notAnAmount(`${field}[${index}]`, list[index]);
  }
  return list as ArrayLike<number>;
}
