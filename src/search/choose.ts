// The next guess: the first of an exact game whose guesses are the cuts, and whose answers the cells.

import { solve } from "guesswise";
import { cellOf, cutIntoCells, guessesLeft, heavier, type Rest, weightsOf } from "./grid.js";

const GAME = { rule: "threshold", objective: "average", from: 0 } as const;

/** A position, or undefined where nothing is left to try but the `running` guesses. */
export function chooseGuess(rest: Rest, running: readonly number[]): number | undefined {
  const part = likeliest(partsBetween(rest, running));
  return part && (chooseAtConstantPrices(part) ?? chooseOnGrid(part));
}

/** What would be left after any replies to `guesses`. Parts with nothing to try are left out. */
function partsBetween(rest: Rest, guesses: readonly number[]): Rest[] {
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

function likeliest(parts: Rest[]): Rest | undefined {
  if (parts.length < 2) return parts[0];
  const cells = parts.map((part) => cellOf(part, part.first, part.last + 1));
  return parts[cells.indexOf(cells.reduce(heavier))];
}

/** These need no grid at any size. A free reply does, or it would walk through every number. */
function chooseAtConstantPrices(rest: Rest): number | undefined {
  const size = guessesLeft(rest);
  if (rest.skipped.size > 0 || size >= Number.MAX_SAFE_INTEGER) return undefined;
  const [pass, fail] = toScale([rest.pass.constant ?? 0, rest.fail.constant ?? 0]);
  if (!(rest.pass.constant && pass && fail && rest.weight.constant)) return undefined;
  return rest.first + solve({ ...GAME, to: size - 1, price: { pass, fail } }).guess!;
}

function chooseOnGrid(rest: Rest): number {
  const cells = cutIntoCells(rest);
  const cuts = cells.slice(0, -1).map(({ last }) => last);
  const tries = expectedTries(cuts, [...rest.skipped]);
  const prices = toScale([rest.pass, rest.fail].flatMap((price) => cuts.map((at) => price.at(at))));
  const [pass, fail] = [0, cuts.length].map((start) =>
    tries.map((count, index) => count * prices[start + index]),
  );
  return cuts[solve({ ...GAME, price: { pass, fail }, weight: toScale(weightsOf(cells)) }).guess!];
}

/**
 * Shares of the largest, so that no sum overflows; but modest values stay as they are, as whole ones
 * are solved quicker. Where all are 0, all are equal.
 */
function toScale(values: number[]): number[] {
  const largest = Math.max(...values);
  if (largest >= 1 && largest < 2 ** 32) return values;
  return values.map((value) => (largest > 0 ? value / largest : 1));
}

/**
 * Skips come in spans, and are paid for. The nearest skip on one side, at distance d, is taken to
 * reach a guess with chance span / (span + d), so a reply from there takes 1 + span / d tries. The
 * two sides multiply, which keeps a search out of the span until the rest is ruled out.
 */
function expectedTries(guesses: number[], skipped: number[]): number[] {
  if (skipped.length === 0) return guesses.map(() => 1);
  const span = skipped.at(-1)! - skipped[0] + 1;
  let next = 0;
  return guesses.map((guess) => {
    while (skipped[next] < guess) next++;
    const [below = -Infinity, above = Infinity] = [skipped[next - 1], skipped[next]];
    return (1 + span / (guess - below)) * (1 + span / (above - guess));
  });
}
