// Prices learnt from what the trials so far have cost. Both `advise` and the commands plan with these.

/** A price is the lower median of so many, so it follows a drift and ignores a lone slow trial. */
const RECENT = 3;

/** Below this ratio of the two prices, a difference is more likely noise, and gains next to nothing. */
const CLEAR_RATIO = 1.5;

/** A reply that seemed free would have a search walk through every number. */
const LARGEST_RATIO = 256;

/** The first trial may have filled cold caches, so it alone shows no larger ratio than this. */
const LARGEST_FIRST_RATIO = 4;

/** Until a repeat has been seen it is hoped to cost this share, so that one is soon tried. */
const HOPED_REPEAT = 1 / 8;

interface Paid {
  readonly reply: "pass" | "fail" | "skip";
  readonly price?: number | undefined;
}

export interface ReplyPrices {
  pass: number;
  fail: number;
}

/** Above 0, and equal until the replies clearly differ. Steps come oldest first. */
export function measuredPrices(steps: readonly Paid[]): ReplyPrices {
  const paid = steps.filter(({ reply, price }) => reply !== "skip" && price !== undefined);
  const [cheap, dear] = (["pass", "fail"] as const)
    .map((reply) => paid.filter((step) => step.reply === reply))
    .sort((a, b) => typical(a) - typical(b));
  const ratio = typical(dear) / typical(cheap);
  if (cheap.length === 0 || !(ratio >= CLEAR_RATIO)) {
    const price = typical(paid) || 1;
    return { pass: price, fail: price };
  }
  const restsOnFirst = dear.length === 1 && dear[0] === steps[0];
  const low = Math.max(typical(cheap), typical(dear) / LARGEST_RATIO);
  const high = Math.min(typical(dear), restsOnFirst ? low * LARGEST_FIRST_RATIO : Infinity);
  return dear[0].reply === "fail" ? { pass: low, fail: high } : { pass: high, fail: low };
}

/**
 * For a flaky search: the prices of a new guess, and that of the same guess again at once. A return
 * to an earlier guess tells neither, since another job may or may not have had it built.
 */
export function measuredFlakyPrices(steps: readonly (Paid & { readonly guess: unknown })[]): {
  price: ReplyPrices;
  repeatPrice: number;
} {
  const seen = new Set<unknown>();
  const price = measuredPrices(steps.filter(({ guess }) => !seen.has(guess) && seen.add(guess)));
  const repeats = steps.filter(
    (step, index) =>
      step.guess === steps[index - 1]?.guess && step.reply !== "skip" && step.price !== undefined,
  );
  const hoped = HOPED_REPEAT * Math.min(price.pass, price.fail);
  return { price, repeatPrice: repeats.length > 0 ? typical(repeats) : hoped };
}

/** 0 where there are none. */
function typical(paid: readonly Paid[]): number {
  const prices = paid.slice(-RECENT).map(({ price }) => price!);
  return prices.sort((a, b) => a - b)[(prices.length - 1) >> 1] ?? 0;
}
