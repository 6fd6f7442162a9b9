// What flaky replies say of the boundary and of the failure rates together, by Bayes' rule.
//
// The tried numbers cut the answers into spans. Within one, every answer explains the replies equally
// well, so the belief is one chance for each span and pair of rates, whatever the range's size.
// For example, with a failure at 8, two passes at 4, and rates of 0 and 0.5: a boundary below 4 has
// the likelihood 0.5³, one from 4 to 8 has 0.5, and one above 8 has 0.

/** How often a number fails on each side of the boundary. */
export interface Rates {
  readonly below: number;
  readonly above: number;
}

/** The replies at one number. */
export interface Tally {
  readonly passes: number;
  readonly fails: number;
}

export interface Prior {
  /** On any scale. */
  readonly weight: number;
  /**
   * Whether no number that can be tried lies on the failing side. That is taken to mean that nothing
   * ever fails, for no reply could part it from a boundary at the other end if all failed alike.
   */
  readonly isClean: boolean;
}

/** Stands for the logarithm of 0, so that a count of 0 times it is 0. */
const IMPOSSIBLE = -1e100;

/** A chance whose logarithm is this far below the largest is lost in any sum with it. */
const NEGLIGIBLE = -50;

export class Belief {
  /** For each span, the chance that it holds the boundary. */
  readonly masses: number[];
  /** A row for each span, with the chance of each pair of rates and that span. */
  readonly #chances: Float64Array;

  /** Span i lies below the number of `tallies[i]`, and the last span above them all. */
  constructor(
    readonly rates: readonly Rates[],
    priors: readonly Prior[],
    tallies: readonly Tally[],
  ) {
    const chances = logChances(rates, priors, tallies);
    let largest = -Infinity;
    for (let index = 0; index < chances.length; index++) {
      if (chances[index] > largest) largest = chances[index];
    }
    let total = 0;
    for (let index = 0; index < chances.length; index++) {
      const log = chances[index] - largest;
      total += chances[index] = log < NEGLIGIBLE ? 0 : Math.exp(log);
    }
    for (let index = 0; index < chances.length; index++) chances[index] /= total;
    this.#chances = chances;
    const ones = new Float64Array(rates.length).fill(1);
    this.masses = priors.map((_, span) => this.weigh(span, ones));
  }

  /** The mean of `values`, one for each pair of rates, if `span` holds the boundary; times its mass. */
  weigh(span: number, values: Float64Array): number {
    const row = span * values.length;
    let sum = 0;
    for (let pair = 0; pair < values.length; pair++) {
      sum += this.#chances[row + pair] * values[pair];
    }
    return sum;
  }

  /** The chance that the next trial fails at the number of `tallies[index]`. */
  chanceOfFailure(index: number): number {
    const [below, above] = (["below", "above"] as const).map((side) =>
      Float64Array.from(this.rates, (pair) => pair[side]),
    );
    return this.masses.reduce(
      (sum, mass, span) => (mass ? sum + this.weigh(span, span <= index ? above : below) : sum),
      0,
    );
  }
}

function logChances(
  rates: readonly Rates[],
  priors: readonly Prior[],
  tallies: readonly Tally[],
): Float64Array {
  const log = (chance: number): number => Math.max(Math.log(chance), IMPOSSIBLE);
  const isSpotless = ({ below, above }: Rates): boolean => below === 0 || above === 0;
  const cleanShare = rates.filter(isSpotless).length / rates.length;
  const logPriors = priors.map(({ weight, isClean }) =>
    log(isClean ? weight / cleanShare : weight),
  );
  const allPasses = tallies.reduce((sum, { passes }) => sum + passes, 0);
  const allFails = tallies.reduce((sum, { fails }) => sum + fails, 0);

  const logs = new Float64Array(priors.length * rates.length);
  for (const [index, pair] of rates.entries()) {
    const [passBelow, failBelow] = [log(1 - pair.below), log(pair.below)];
    const [passAbove, failAbove] = [log(1 - pair.above), log(pair.above)];
    let [passes, fails] = [0, 0];
    for (let span = 0; span < priors.length; span++) {
      logs[span * rates.length + index] =
        (priors[span].isClean && !isSpotless(pair) ? IMPOSSIBLE : logPriors[span]) +
        (passes * passBelow + fails * failBelow) +
        ((allPasses - passes) * passAbove + (allFails - fails) * failAbove);
      if (span === tallies.length) break;
      passes += tallies[span].passes;
      fails += tallies[span].fails;
    }
  }
  return logs;
}
