// Which games are taken at all, which kernels try them, and how long each may try.

import { showCount } from "../check.js";
import type { Outline } from "../game/game.js";
import { dearestOf, firstFall, ownNumber } from "../game/prices.js";
import type { Stretch } from "../game/stretch.js";
import { cubic } from "./cubic.js";
import { quadratic, runs } from "./edges.js";
import type { Kernel } from "./kernel.js";
import { reach } from "./reach.js";

export type KernelChoice = "auto" | "cubic";
export type Question = keyof Kernel;

export interface Attempt {
  readonly kernel: Kernel;
  /** The work meter: the steps that the kernel may have taken with this fraction of its work done. */
  readonly allowance: (fraction: number) => number;
}

/** Where the cubic kernel stops being the quickest on lists; the benchmark measures it. */
const CUBIC_CROSSOVER = 256;
const MOST_CUBIC = 5_000;
const MOST_QUADRATIC = 20_000;
const MOST_LISTED = 1_000_000;
/** Several seconds of work. */
const MOST_STEPS = 2_000_000_000;

/** The kernels to try, in order. */
export function chooseKernels(stretch: Stretch, choice: KernelChoice): Attempt[] {
  const { size, game } = stretch;
  const unmetered = (kernel: Kernel): Attempt => ({ kernel, allowance: () => Infinity });
  if (choice === "cubic" || game.lower !== game.higher || size <= CUBIC_CROSSOVER) {
    return [unmetered(cubic)];
  }
  if (game.lower === ownNumber) return [unmetered(reach)];

  const list = typeof game.lower === "function" ? undefined : stretch.list();
  const kernels = [];
  if (game.whole && (!list || firstFall(list) < 0)) kernels.push(reach);
  if (size <= MOST_LISTED) kernels.push(runs);

  if (size <= MOST_QUADRATIC) {
    // Quadratic is sure to finish, so hand over as soon as a kernel falls behind its pace.
    const allowance = (fraction: number): number => size * size * (fraction / 2 + 1 / 64);
    return [...kernels.map((kernel) => ({ kernel, allowance })), unmetered(quadratic)];
  }
  // With one-digit prices a column has at most 181 costs, which bounds the time and memory of runs.
  if (game.whole && list && dearestOf(list) <= 9) return [unmetered(runs)];
  // Work that is far behind its pace is refused early.
  const allowance = (fraction: number): number => (MOST_STEPS * (1 + 3 * fraction)) / 4;
  return kernels.map((kernel) => ({ kernel, allowance }));
}

/** Refuses a game that no kernel can take, before any work. */
export function admit(outline: Outline, question: Question, choice: KernelChoice): void {
  const { size, paired, listed } = outline;
  function limit(most: number, what: string, otherwise: string): void {
    if (size <= most) return;
    throw new RangeError(
      `the game has ${showCount(size)} numbers, but at most ${showCount(most)} can be solved with ` +
        `${what}; use fewer numbers, or ${otherwise}`,
    );
  }
  if (paired) limit(MOST_CUBIC, "a price for each reply", "one price per guess");
  if (choice === "cubic") limit(MOST_CUBIC, 'kernel "cubic"', 'kernel "auto"');
  if (question === "prefixes") limit(MOST_LISTED, "minCosts", "minCost for a single cost");
  if (listed) {
    const otherwise =
      "a price function with nondecreasing: true, and for fractions whole numbers of a smaller unit";
    limit(MOST_LISTED, listed, otherwise);
  }
}

/** What would work, once every kernel has given up. */
export function adviceFor({ size }: Stretch): string {
  if (size <= MOST_QUADRATIC) return "use fewer numbers, or free some memory";
  const always = `any prices work on up to ${showCount(MOST_QUADRATIC)} numbers`;
  return size <= MOST_LISTED
    ? `${always}, and whole prices from 0 to 9 on up to ${showCount(MOST_LISTED)}`
    : `${always}; beyond that, use whole numbers of a smaller unit, and prices that rise less steeply`;
}
