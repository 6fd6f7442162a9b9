// The table dp[i][j] for the page's picture.

import { costTable } from "guesswise";
import { isRefusal } from "../../src/errors.js";
import type { Setup } from "./setup.js";

/** Row by row, `size` entries each. Entries below the diagonal, and missing guesses, are 0. */
export interface Cells {
  readonly size: number;
  readonly costs: Float64Array;
  readonly guesses: Uint16Array;
  /** Of the numbers from 1 on. */
  readonly prices: number[];
}

/** Beyond this a cell would be smaller than a pixel on a phone. */
const MOST_DRAWN = 300;

export function tableCells({ n, gameOn, priceOf }: Setup): Cells {
  const size = Math.min(n, MOST_DRAWN);
  const table = costTable(gameOn(1, size));
  const [costs, guesses] = [new Float64Array(size * size), new Uint16Array(size * size)];
  for (let first = 1; first <= size; first++) {
    for (let last = first; last <= size; last++) {
      const index = (first - 1) * size + last - 1;
      try {
        costs[index] = table.cost(first, last);
        guesses[index] = table.guess(first, last) ?? 0;
      } catch (error) {
        // On average, a part of a game can cost more than the whole.
        if (!isRefusal(error, "OVERFLOW") || error.limit < Number.MAX_VALUE) throw error;
        costs[index] = Infinity;
      }
    }
  }
  return { size, costs, guesses, prices: Array.from({ length: size }, (_, at) => priceOf(at + 1)) };
}
