// What skipped guesses say of the others. Skips tend to come in spans, as when a run of commits does
// not build, and a skipped try is paid for too.

import { guessesLeft, partsBetween, type Rest } from "./grid.js";
import type { Tried } from "./problem.js";

/** With more skips than this and no reply among them, they are taken for one broken span. */
const MOST_SCATTERED = 20;

/**
 * So many skips show a span. Each run elsewhere hints that they are scattered, and asks for as many
 * again. For each skip that is lacking, the span counts as half as wide.
 */
const SKIPS_OF_PROOF = 3;

/** Between the skips of such a span, a gap of more than this share of it is still worth a look. */
const WIDE_GAP = 1 / 16;

/** Outside `first..last`. A reply ends a run. */
export function runsOfSkipsBeside(tried: readonly Tried[], first: number, last: number): number {
  const isSkip = tried
    .filter(({ position }) => position < first || position > last)
    .sort((a, b) => a.position - b.position)
    .map(({ reply }) => reply === "skip");
  return isSkip.filter((skip, index) => skip && !isSkip[index - 1]).length;
}

/**
 * The nearest skip on one side, at distance d, is taken to reach a guess with chance
 * span / (span + d), so a reply from there takes 1 + span / d tries. The two sides multiply, which
 * keeps a search out of the span until the rest is ruled out. The guesses are in rising order.
 */
export function expectedTries(rest: Rest, guesses: number[]): number[] {
  const skipped = [...rest.skipped];
  if (skipped.length === 0) return guesses.map(() => 1);
  const needed = Math.min(SKIPS_OF_PROOF * (1 + (rest.otherRuns ?? 0)), MOST_SCATTERED / 2);
  const span = (skipped.at(-1)! - skipped[0] + 1) / 2 ** Math.max(0, needed - skipped.length);
  let next = 0;
  return guesses.map((guess) => {
    while (skipped[next] < guess) next++;
    const [below = -Infinity, above = Infinity] = [skipped[next - 1], skipped[next]];
    return (1 + span / (guess - below)) * (1 + span / (above - guess));
  });
}

export function isBrokenSpan({ skipped }: Rest): boolean {
  return skipped.size > MOST_SCATTERED;
}

/**
 * The gaps to search before the inside of a broken span: the one on each side, and any wide one
 * within. However likely the inside is, a try in a side gap halves that gap or rules out the span, so
 * a boundary beside it is found in two halvings' tries. Empty where there is no span, or no such gap.
 */
export function gapsToSearchFirst(rest: Rest): Rest[] {
  if (!isBrokenSpan(rest)) return [];
  const skips = [...rest.skipped];
  const [low, high] = [skips[0], skips.at(-1)!];
  const isBeside = ({ first }: Rest): boolean => first < low || first > high;
  const gaps = partsBetween(rest, skips);
  if (!gaps.some(isBeside)) return [];
  return gaps.filter((gap) => isBeside(gap) || guessesLeft(gap) > WIDE_GAP * (high - low));
}
