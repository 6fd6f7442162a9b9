// The cells of the table, and the order in which the DP fills them: by length, then from the top.

import type { Cells } from "../../worker/table.js";

/** The range first..last, which is row `first` and column `last`. */
export interface Cell {
  readonly first: number;
  readonly last: number;
}

export const indexOf = (size: number, { first, last }: Cell): number =>
  (first - 1) * size + last - 1;

export const costOf = ({ size, costs }: Cells, cell: Cell): number => costs[indexOf(size, cell)];

export const guessOf = ({ size, guesses }: Cells, cell: Cell): number | undefined =>
  guesses[indexOf(size, cell)] || undefined;

export const dearestOf = ({ costs }: Cells): number =>
  costs.reduce((most, cost) => (cost < Infinity ? Math.max(most, cost) : most), 0);

export const nameOf = ({ first, last }: Cell): string => `dp[${first}][${last}]`;

/** The two cells that a guess reads. One that ends before it starts is empty, and is not drawn. */
export const sidesOf = ({ first, last }: Cell, guess: number): [Cell, Cell] => [
  { first, last: guess - 1 },
  { first: guess + 1, last },
];

/** How many cells are filled once this one is. */
export function stepOf(size: number, { first, last }: Cell): number {
  const shorter = last - first;
  return shorter * size - (shorter * (shorter - 1)) / 2 + first;
}

export function cellAt(size: number, step: number): Cell {
  let [first, shorter] = [step, 0];
  for (; first > size - shorter; shorter++) first -= size - shorter;
  return { first, last: first + shorter };
}
