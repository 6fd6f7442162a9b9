// Which games are taken at all, and which kernels try them.

import { showCount } from "../check.js";
import type { Outline } from "../game/game.js";
import type { Stretch } from "../game/stretch.js";
import { cubic } from "./cubic.js";
import { quadratic } from "./edges.js";
import type { Kernel } from "./kernel.js";

export type KernelChoice = "auto" | "cubic";
export type Question = keyof Kernel;

export interface Attempt {
  readonly kernel: Kernel;
  /** The kernel gives up after this many steps. */
  readonly steps: number;
}

const CUBIC_CROSSOVER = 256;
const MOST_CUBIC = 5_000;
const MOST_QUADRATIC = 20_000;

/** Refuses a game that no kernel can take, before any work. */
export function admit({ size, paired }: Outline, _: Question, choice: KernelChoice): void {
  const most = paired || choice === "cubic" ? MOST_CUBIC : MOST_QUADRATIC;
  if (size <= most) return;
  throw new RangeError(
    `the game has ${showCount(size)} numbers, but at most ${showCount(most)} work`,
  );
}

/** The kernels to try, in order. */
export function chooseKernels({ size, game }: Stretch, choice: KernelChoice): Attempt[] {
  const small = choice === "cubic" || game.lower !== game.higher || size <= CUBIC_CROSSOVER;
  return [{ kernel: small ? cubic : quadratic, steps: Infinity }];
}

export function smallerGameAdvice(): string {
  return "use fewer numbers";
}
