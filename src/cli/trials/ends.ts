// What a search has learnt of its two ends. A command that always passes or always fails seems to
// have its boundary at one of them.

import type { Settings } from "./settings.js";
import type { Tried } from "./types.js";
import { counted, showConfidence, showRate } from "./words.js";

/** The reply that every trial gave, if all but the skips gave the same. */
export function onlyReply(trials: readonly Tried<unknown>[]): "pass" | "fail" | undefined {
  const [passed, failed] = ["pass", "fail"].map((it) => trials.some(({ reply }) => reply === it));
  return passed === failed ? undefined : passed ? "pass" : "fail";
}

/** The ends of a search, by the reply that each should give. */
export type Ends<Candidate> = Record<"pass" | "fail", Candidate | undefined>;

/** A search that has seen only one reply has run to the end that should give the other. This is the one left. */
export function untriedEnd<Candidate>(
  trials: readonly Tried<Candidate>[],
  ends: Ends<Candidate>,
): Candidate | undefined {
  const reply = onlyReply(trials);
  const end = reply && ends[reply];
  return trials.some(({ candidate }) => candidate === end) ? undefined : end;
}

export function otherDirection({ reverse }: Settings): string {
  return reverse ? "leave out --reverse" : "add --reverse";
}

/** Why a flaky search found no boundary. */
export function noBoundary<Candidate>(
  trials: readonly Tried<Candidate>[],
  ends: Ends<Candidate>,
  name: (candidate: Candidate) => string,
  settings: Settings,
): string {
  const { flaky, confidence } = settings;
  const at = (end: Candidate | undefined): Tried<Candidate>[] =>
    trials.filter(({ candidate, reply }) => candidate === end && reply !== "skip");
  const failures = (some: readonly Tried<Candidate>[]): number =>
    some.filter(({ reply }) => reply === "fail").length;

  if (failures(trials) === 0) {
    const never = `the command never failed in ${counted(trials.length, "trial")}`;
    const passes = at(ends.fail).length;
    if (passes === 0) return never;
    const rarest = showRate(1 - (1 - confidence) ** (1 / passes));
    const chance = showConfidence(confidence);
    return `${never}; had ${name(ends.fail!)} failed ${rarest} of the time, that would have shown with a chance of ${chance}`;
  }
  if (failures(at(ends.pass)) > 0 && at(ends.fail).length > 0 && failures(at(ends.fail)) === 0) {
    const seen = `the command failed at ${name(ends.pass!)}, but not at ${name(ends.fail!)}`;
    return `${seen}; if the search is backwards, ${otherDirection(settings)}`;
  }
  const alike = `the command fails alike everywhere, in ${failures(trials)} of ${counted(trials.length, "trial")}`;
  if (flaky === "both" || failures(at(ends.pass)) === 0) return alike;
  return `${alike}, and at ${name(ends.pass!)} too; if the good side fails at times, use --flaky-both`;
}
