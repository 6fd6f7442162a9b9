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

export function otherDirection({ reverse }: Settings): string {
  return reverse ? "leave out --reverse" : "add --reverse";
}

/** Why a flaky search found no boundary. Its ends are those that should pass and should fail. */
export function noBoundary<Candidate>(
  trials: readonly Tried<Candidate>[],
  ends: Record<"pass" | "fail", Candidate | undefined>,
  name: (candidate: Candidate) => string,
  { flaky, confidence }: Settings,
): string {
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
  const alike = `the command fails alike everywhere, in ${failures(trials)} of ${counted(trials.length, "trial")}`;
  if (flaky === "both" || failures(at(ends.pass)) === 0) return alike;
  return `${alike}, and at ${name(ends.pass!)} too; if the good side fails at times, use --flaky-both`;
}
