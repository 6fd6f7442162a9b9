// The two sides of the boundary, whichever way a search runs. For `search` and for the commands.

import type { Standing, Step } from "./types.js";

/** The replies of the numbers below the boundary, and of those above it. */
export function repliesBySide(reverse = false): Record<"below" | "above", "pass" | "fail"> {
  return reverse ? { below: "fail", above: "pass" } : { below: "pass", above: "fail" };
}

/** The two numbers that enclose the boundary, or an infinity where one is not known. */
export function enclosing(standing: Standing): Record<"below" | "above", number> {
  const { lastPass, lastFail, firstFail, firstPass } = standing;
  return { below: lastPass ?? lastFail ?? -Infinity, above: firstFail ?? firstPass ?? Infinity };
}

/** Whether a reply for `guess` could still change a standing, given with no trial running. */
export function isOfUse(guess: number, standing: Standing, flaky: unknown): boolean {
  const { below, above } = enclosing(standing);
  return standing.guess !== undefined && (Boolean(flaky) || (guess > below && guess < above));
}

/** A step of `history` that cannot be right if `step` is. */
export function findContrary(
  history: readonly Step[],
  step: Step,
  reverse?: boolean,
): Step | undefined {
  const { below, above } = repliesBySide(reverse);
  const clash = (low: Step, high: Step): boolean =>
    low.reply === above && high.reply === below && low.guess <= high.guess;
  return history.find((earlier) => clash(earlier, step) || clash(step, earlier));
}
