// Holds a price function to its `nondecreasing` promise without calling it for every number.

import { readPrice } from "./prices.js";

const SAMPLE_GAPS = 256;

export function brokenPromise(
  before: string,
  priceBefore: number,
  after: string,
  priceAfter: number,
): RangeError {
  return new RangeError(
    `nondecreasing is true, but ${before} is ${priceBefore} and ${after} is ${priceAfter}; ` +
      `make the prices non-decreasing, or leave nondecreasing out`,
  );
}

/**
 * Samples `price` across from..to, and wraps it so that every later price is compared with the
 * samples on either side of it and with the price read before it.
 */
export function watchNondecreasing(
  price: (guess: number) => number,
  from: number,
  to: number,
): { priceOf: (guess: number) => number; fractionalAt: number | undefined } {
  const gap = Math.ceil((to - from) / SAMPLE_GAPS);
  const sampleAt = (index: number): number => Math.min(from + index * gap, to);
  let lastGuess = from;
  let lastPrice = 0;

  function compare(guess: number, value: number, other: number, otherValue: number): void {
    if (guess < other && value > otherValue) {
      throw brokenPromise(`price(${guess})`, value, `price(${other})`, otherValue);
    }
    if (guess > other && value < otherValue) {
      throw brokenPromise(`price(${other})`, otherValue, `price(${guess})`, value);
    }
  }

  function read(guess: number): number {
    const value = readPrice("price", price, from, guess);
    compare(guess, value, lastGuess, lastPrice);
    lastGuess = guess;
    lastPrice = value;
    return value;
  }

  const samples = Array.from({ length: SAMPLE_GAPS + 1 }, (_, index) => read(sampleAt(index)));
  const fractional = samples.findIndex((value) => !Number.isInteger(value));

  return {
    fractionalAt: fractional < 0 ? undefined : sampleAt(fractional),
    priceOf(guess) {
      const value = read(guess);
      const index = Math.min(Math.floor((guess - from) / gap), SAMPLE_GAPS - 1);
      compare(guess, value, sampleAt(index), samples[index]);
      compare(guess, value, sampleAt(index + 1), samples[index + 1]);
      return value;
    },
  };
}
