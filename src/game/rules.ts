import type { Rule } from "../types.js";

/** Where a paid reply sends the search: to the numbers below the guess, or to those above it. */
export type Side = "lower" | "higher";

export const SIDES: readonly Side[] = ["lower", "higher"];

/** Each rule's reply for either side, and the one that is never paid for. */
export const REPLIES = {
  exact: { lower: "lower", higher: "higher", free: "correct" },
  threshold: { lower: "fail", higher: "pass", free: "skip" },
} as const satisfies Record<Rule, Record<Side | "free", string>>;
