// Prices as the caller gives them, turned into prices that can be trusted.

import { mustBe } from "../check.js";
import type { Prices } from "../types.js";

/** A copy of every price, entry 0 for `from`; or a function that is whole and non-decreasing. */
export type CheckedPrices = Float64Array | ((guess: number) => number);

/** The default prices. Kernels recognise this very function. */
export const ownNumber = (guess: number): number => guess;

export function isPrices(value: unknown): value is Prices {
  if (typeof value === "function") return true;
  if (typeof value !== "object" || value === null || !("length" in value)) return false;
  return Number.isSafeInteger(value.length) && (value.length as number) >= 0;
}

/** Reads and checks one price. `field` is what the caller calls these prices. */
export function readPrice(field: string, prices: Prices, from: number, guess: number): number {
  const price: unknown = typeof prices === "function" ? prices(guess) : prices[guess - from];
  // Adding 0 turns -0 into 0.
  if (typeof price === "number" && price >= 0 && price < Infinity) return price + 0;
  const name = nameOf(field, prices, from, guess);
  const message = mustBe(name, "a finite number that is not negative", price);
  throw typeof price === "number" ? new RangeError(message) : new TypeError(message);
}

export function nameOf(field: string, prices: Prices, from: number, guess: number): string {
  return typeof prices === "function" ? `${field}(${guess})` : `${field}[${guess - from}]`;
}

/** The first index whose price is below the one before it, or -1. */
export function firstFall(list: Float64Array): number {
  for (let index = 1; index < list.length; index++) {
    if (list[index] < list[index - 1]) return index;
  }
  return -1;
}

export function dearestOf(list: Float64Array): number {
  let dearest = 0;
  for (let index = 0; index < list.length; index++) {
    if (list[index] > dearest) dearest = list[index];
  }
  return dearest;
}

export function allWhole(list: Float64Array): boolean {
  for (let index = 0; index < list.length; index++) {
    if (!Number.isInteger(list[index])) return false;
  }
  return true;
}

/** Calls `priceAt` for each index, and `onWork` now and then, since a price function may be slow. */
export function tabulate(
  size: number,
  priceAt: (index: number) => number,
  onWork?: () => void,
): Float64Array {
  const list = new Float64Array(size);
  for (let index = 0; index < size; index++) {
    list[index] = priceAt(index);
    if (index % 256 === 255) onWork?.();
  }
  return list;
}
