// What the parts of `bisect` share. It has two logs, one of which is for flaky trials, and two workplaces.

import type { Place } from "../../process/runner.js";
import type { Pricing } from "../pricing.js";
import type { Settings } from "../settings.js";
import type { TrialLog } from "../types.js";
import type { Bisection } from "./bisection.js";
import type { Journal } from "./journal.js";

export interface CommitLog extends TrialLog<string> {
  /** Leaves git all that it needs for its announcement, or throws. Gives a line to follow that. */
  conclude?(): Promise<string | undefined>;
}

/** Where commits are tried. */
export interface Workplace {
  /** The user's ends that cannot be checked out, as changes of theirs are in the way. */
  readonly blocked: ReadonlySet<string>;
  /** Follows a sentence that says that the command never passed, or is empty. */
  readonly caveat: string;
  /** Touches nothing where the job is at that commit already. */
  enter(commit: string, job: number): Promise<Place>;
}

export interface Case {
  readonly bisection: Bisection;
  readonly journal: Journal;
  readonly pricing: Pricing<string>;
  readonly settings: Settings;
  readonly workplace: Workplace;
}
