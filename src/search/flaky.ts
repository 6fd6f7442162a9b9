// A search whose replies may be luck: it goes on until one span is likely enough to hold the boundary.

import { Belief, type Prior, type Tally } from "./belief.js";
import type { Cell } from "./grid.js";
import { chooseInformative } from "./informative.js";
import { type Finding, type Problem, readWeights, skipsIn } from "./problem.js";
import { possibleRates } from "./rates.js";
import { eachDoublingAlike, summedByDoublings } from "./unbounded.js";
import type { Weights } from "./values.js";

/** Replies that fit no boundary could keep a search going for ever. Real ones need far fewer. */
const MOST_REPLIES = 10_000;

/** A number that cuts the answers into spans. It may have no reply yet. */
interface Cut extends Tally {
  readonly position: number;
}

/** The answers between two cuts, or beyond the outermost, and the chance that it is none of them. */
interface Enclosure {
  readonly below: number;
  readonly above: number;
  readonly doubt: number;
}

export function findDespiteFlakes(problem: Problem): Finding {
  const { range, tried, running, reverse } = problem;
  const { both, confidence } = problem.flaky!;
  const skips = skipsIn(tried, range.first, range.last);
  const rates = possibleRates(both, reverse);
  const weight = temperedWeights(problem);
  const { cuts, edge } = cutsOf(problem, new Set(skips));
  const spans = spansOf(problem, cuts, weight);
  const priors = priorsOf(spans, edge === undefined ? -1 : reverse ? 0 : cuts.length, rates.length);

  const isOver = ({ below, above }: Enclosure): boolean =>
    skips.filter((at) => at > below && at < above).length === above - below - 1;
  const belief = new Belief(rates, priors, cuts);
  const enclosure = narrowest(spans, cuts, belief, 1 - confidence);

  function choose(): number | undefined {
    if (isOver(enclosure) || repliesAt(cuts) >= MOST_REPLIES) return undefined;
    if (running.length === 0) return chooseInformative(problem, spans, belief, weight, skips);
    const supposed = withLikelierReplies(cuts, running, belief);
    const later = new Belief(rates, priors, supposed);
    if (isOver(narrowest(spans, supposed, later, 1 - confidence))) return undefined;
    return chooseInformative(problem, spans, later, weight, skips);
  }

  const { below, above, doubt } = enclosure;
  const failing = cuts.filter(({ position }) => (reverse ? position <= below : position >= above));
  const failures = failing.reduce((sum, { fails }) => sum + fails, 0);
  return {
    guess: choose(),
    below: below < range.first ? undefined : below,
    above: above > range.last ? undefined : above,
    odds: { confidence: 1 - doubt, failureRate: failures && failures / repliesAt(failing) },
  };
}

function repliesAt(tallies: readonly Tally[]): number {
  return tallies.reduce((sum, { passes, fails }) => sum + passes + fails, 0);
}

/** Half is the caller's, and half the default, so that wrong weights cannot outvote the replies. */
function temperedWeights(problem: Problem): Weights {
  const { range } = problem;
  const read = readWeights(problem, range.first, range.last);
  if (typeof problem.weight.values === "number") return read;
  const parts = [
    summedByDoublings(read, range),
    range.isBounded ? { sum: (a: number, b: number) => b - a + 1 } : eachDoublingAlike(range),
  ];
  const totals = parts.map((part) => part.sum(range.first, range.last + 1));
  // Samples of a function may find a peak in a span that they missed in the whole.
  const share = (part: number, first: number, last: number): number =>
    totals[part] && Math.min(1, parts[part].sum(first, last) / totals[part]);
  return { sum: (first, last) => share(0, first, last) + share(1, first, last) };
}

/** The numbers that have replies or are running, and the `edge`: the likeliest of all to fail. */
function cutsOf(problem: Problem, skipped: Set<number>): { cuts: Cut[]; edge?: number } {
  const { range, reverse } = problem;
  const byPosition = new Map<number, { position: number; passes: number; fails: number }>();
  function cutAt(position: number): { passes: number; fails: number } {
    let cut = byPosition.get(position);
    if (!cut) byPosition.set(position, (cut = { position, passes: 0, fails: 0 }));
    return cut;
  }
  for (const { position, reply } of problem.tried) {
    if (reply === "pass") cutAt(position).passes++;
    if (reply === "fail") cutAt(position).fails++;
  }
  problem.running.forEach(cutAt);

  let edge = reverse ? range.first : range.last;
  while (skipped.has(edge) && !byPosition.has(edge)) edge += reverse ? 1 : -1;
  if (edge < range.first || edge > range.last) return { cuts: [] };
  cutAt(edge);
  return { cuts: [...byPosition.values()].sort((a, b) => a.position - b.position), edge };
}

function spansOf({ range }: Problem, cuts: readonly Cut[], weight: Weights): Cell[] {
  const lasts = [...cuts.map(({ position }) => position), range.last + 1];
  return lasts.map((last, index) => {
    const first = index === 0 ? range.first : lasts[index - 1] + 1;
    return { first, last, weight: weight.sum(first, last) };
  });
}

/**
 * That nothing fails is at first no likelier than that something does, at the rarest rate. So it is
 * believed only after as many passes as would have shown that rate.
 */
function priorsOf(spans: readonly Cell[], clean: number, pairsOfRates: number): Prior[] {
  const others = spans.reduce(
    (sum, { weight }, index) => (index === clean ? sum : sum + weight),
    0,
  );
  return spans.map(({ weight }, index) => ({
    weight: index === clean ? Math.min(weight, others / pairsOfRates) : weight,
    isClean: index === clean,
  }));
}

/** Its ends are numbers with replies, or lie just outside the range. */
function narrowest(spans: Cell[], cuts: Cut[], { masses }: Belief, allowed: number): Enclosure {
  const isEnd = (index: number): boolean => !cuts[index] || repliesAt([cuts[index]]) > 0;
  const tails = masses.map(() => 0);
  for (let span = masses.length - 2; span >= 0; span--) {
    tails[span] = tails[span + 1] + masses[span + 1];
  }

  let best = { below: -Infinity, above: Infinity, doubt: 0 };
  for (let first = 0, last = 0, head = 0; head <= allowed; head += masses[first++]) {
    if (!isEnd(first - 1)) continue;
    while (head + tails[last] > allowed || !isEnd(last)) last++;
    const [below, above] = [spans[first].first - 1, spans[last].last];
    if (above - below < best.above - best.below) best = { below, above, doubt: head + tails[last] };
  }
  return best;
}

function withLikelierReplies(cuts: Cut[], running: readonly number[], belief: Belief): Cut[] {
  return cuts.map((cut, index) => {
    const count = running.filter((position) => position === cut.position).length;
    if (count === 0) return cut;
    const reply = belief.chanceOfFailure(index) > 0.5 ? "fails" : "passes";
    return { ...cut, [reply]: cut[reply] + count };
  });
}
