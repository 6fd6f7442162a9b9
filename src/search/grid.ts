// Cuts what is left of a search into cells, few enough to be the answers of an exact game.

import { middleOf, SHARE, type Values, type Weights } from "./values.js";

/** While no more guesses than this are left, each of them is a cut. */
const MOST_EXACT = 1_000;
const CELLS = 256;

/** A cell is cut off its middle only for a price below this share of the middle's. */
const CLEARLY_CHEAPER = 0.8;

/** What is left of a search, in positions. The answers are `first..last + 1`. */
export interface Rest {
  readonly first: number;
  readonly last: number;
  /** In rising order. */
  readonly skipped: ReadonlySet<number>;
  /** How many runs of skips lie elsewhere. Default 0. */
  readonly otherRuns?: number;
  /** The prices of a guess below the boundary and above it, whichever way the replies go. */
  readonly below: Values;
  readonly above: Values;
  readonly weight: Weights;
}

/** The answers `first..last`. The guess `last` parts them from those of the next cell. */
export interface Cell {
  readonly first: number;
  readonly last: number;
  readonly weight: number;
}

export function guessesLeft({ first, last, skipped }: Rest): number {
  return last - first + 1 - skipped.size;
}

/** What would be left after any replies to `guesses`. Parts with nothing to try are left out. */
export function partsBetween(rest: Rest, guesses: readonly number[]): Rest[] {
  const cuts = guesses.filter((at) => at >= rest.first && at <= rest.last).sort((a, b) => a - b);
  const skips = [...rest.skipped];
  let next = 0;
  return [...cuts, rest.last + 1]
    .map((cut, index) => {
      const first = index === 0 ? rest.first : cuts[index - 1] + 1;
      const skipped = new Set<number>();
      for (; skips[next] < cut; next++) if (skips[next] >= first) skipped.add(skips[next]);
      return { ...rest, first, last: cut - 1, skipped };
    })
    .filter((part) => guessesLeft(part) > 0);
}

/** In rising order. No cell but the last ends at a skipped guess. */
export function cutIntoCells(rest: Rest): Cell[] {
  return guessesLeft(rest) <= MOST_EXACT ? cutEverywhere(rest) : cutHeaviest(rest, CELLS);
}

/** In the caller's own unit where that fits, so that whole weights stay whole. Never all 0. */
export function weightsOf(cells: Cell[]): number[] {
  const shares = cells.map(({ weight }) => weight);
  if (!shares.some(Boolean)) return cells.map(({ first, last }) => last - first + 1);
  const weights = shares.map((share) => share / SHARE);
  return weights.every(Number.isFinite) ? weights : shares;
}

export function cellOf(rest: Rest, first: number, last: number): Cell {
  return { first, last, weight: rest.weight.sum(first, last) };
}

function cutEverywhere(rest: Rest): Cell[] {
  const cells = [];
  let first = rest.first;
  for (let guess = first; guess <= rest.last; guess++) {
    if (rest.skipped.has(guess)) continue;
    cells.push(cellOf(rest, first, guess));
    first = guess + 1;
  }
  return [...cells, cellOf(rest, first, rest.last + 1)];
}

/** Splits the heaviest cell until there are `count`, or none can be split. */
export function cutHeaviest(rest: Rest, count: number): Cell[] {
  const open = [cellOf(rest, rest.first, rest.last + 1)];
  const closed: Cell[] = [];
  while (open.length > 0 && open.length + closed.length < count) {
    const cell = open.reduce(heavier);
    open.splice(open.indexOf(cell), 1);
    const cut = chooseCut(rest, cell);
    if (cut === undefined) closed.push(cell);
    else open.push(cellOf(rest, cell.first, cut), cellOf(rest, cut + 1, cell.last));
  }
  return [...open, ...closed].sort((a, b) => a.first - b.first);
}

export function heavier(a: Cell, b: Cell): Cell {
  return (b.weight - a.weight || b.last - b.first - (a.last - a.first)) > 0 ? b : a;
}

/** A cheap guess in the cell's middle half, which is how a lone cached build gets on the grid. */
function chooseCut({ below, above, skipped }: Rest, cell: Cell): number | undefined {
  const middle = nearestToMiddle(cell.first, cell.last - 1, skipped);
  if (middle === undefined) return undefined;
  const reach = Math.floor(Math.min(middle - cell.first, cell.last - 1 - middle) / 2);
  const both = (guess: number): number => below.at(guess) + above.at(guess);
  let cut = middle;
  for (const price of new Set([below, above])) {
    const cheapest = price.least(middle, reach, skipped);
    const clearly = price.at(cheapest) < CLEARLY_CHEAPER * price.at(middle);
    if (clearly && both(cheapest) < both(cut)) cut = cheapest;
  }
  return cut;
}

function nearestToMiddle(
  first: number,
  last: number,
  skipped: ReadonlySet<number>,
): number | undefined {
  const middle = middleOf(first, last);
  for (let low = middle, high = middle + 1; low >= first || high <= last; low--, high++) {
    if (low >= first && !skipped.has(low)) return low;
    if (high <= last && !skipped.has(high)) return high;
  }
  return undefined;
}
