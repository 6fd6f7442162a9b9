// Which games are taken at all, and which kernels try them.

import { showCount } from "../check.js";
import type { Outline } from "../game/game.js";
import { cubic } from "./cubic.js";
import type { Kernel } from "./kernel.js";

export type KernelChoice = "auto" | "cubic";

export interface Attempt {
  readonly kernel: Kernel;
  /** The kernel gives up after this many steps. */
  readonly steps: number;
}

const MOST_CUBIC = 5_000;

/** Refuses a game that no kernel can take, before any work. */
export function admit({ size }: Outline): void {
  if (size <= MOST_CUBIC) return;
  throw new RangeError(
    `the game has ${showCount(size)} numbers, but the cubic kernel takes at most ${showCount(MOST_CUBIC)}`,
  );
}

/** The kernels to try, in order. */
export function chooseKernels(): Attempt[] {
  return [{ kernel: cubic, steps: Infinity }];
}
