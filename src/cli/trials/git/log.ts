// What the two logs of `bisect` share: one believes every reply, and the other is for flaky trials.

import type { Pricing } from "../pricing.js";
import { beliefOf, type Settings } from "../settings.js";
import type { TrialLog } from "../types.js";
import type { Bisection } from "./bisection.js";
import type { Terms } from "./choose.js";
import type { Journal } from "./journal.js";

export interface CommitLog extends TrialLog<string> {
  /** Leaves git all that it needs for its announcement, or throws. Gives a line to follow that. */
  conclude(): Promise<string | undefined>;
}

export interface Case {
  readonly bisection: Bisection;
  readonly journal: Journal;
  readonly pricing: Pricing<string>;
  readonly settings: Settings;
  /** The user's ends that cannot be checked out, as changes of theirs are in the way. */
  readonly blocked: ReadonlySet<string>;
}

export function termsOf({ journal, pricing, settings }: Case): Terms {
  return (commits) => ({
    ...pricing.of(journal.trials, pricing.given ? commits.map(pricing.given.priceOf) : 1),
    ...beliefOf(settings),
  });
}

export function short(commit: string): string {
  return commit.slice(0, 10);
}

export function noteSkippedBase(base: string): void {
  console.error(
    `guesswise: the merge base ${short(base)} was skipped, so the culprit may lie before it`,
  );
}
