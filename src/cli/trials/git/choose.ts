// Asks `advise` about commits, each of which is an ancestor of the next.

import { advise, type Space, type Standing, type Step } from "guesswise/search";
import { longestChain, type Suspect } from "./chain.js";

/** All of a space over these commits, but for its range and its weights. */
export type Terms = (commits: readonly string[]) => Space;

export interface Question {
  readonly commits: readonly string[];
  /** One more than there are commits. */
  readonly weight: readonly number[];
  readonly skipped: ReadonlySet<string>;
  readonly history?: readonly Step[];
}

/** The numbers of the standing are places in `commits`. */
export function adviseAbout(
  { commits, weight, skipped, history = [] }: Question,
  terms: Terms,
  running: readonly string[],
): Standing {
  const skips: Step[] = [];
  commits.forEach((commit, guess) => skipped.has(commit) && skips.push({ guess, reply: "skip" }));
  const places = running.map((commit) => commits.indexOf(commit)).filter((place) => place >= 0);
  const space = { ...terms(commits), from: 0, weight };
  return advise(space, [...skips, ...history], { running: places });
}

/** Of the suspects below the newest, the best to try where every reply is believed. */
export function chooseCommit(
  suspects: readonly Suspect[],
  skipped: ReadonlySet<string>,
  terms: Terms,
  running: readonly string[] = [],
): string | undefined {
  function chooseAvoiding(passedOver: ReadonlySet<string>): string | undefined {
    const { commits, weights } = longestChain(suspects, passedOver);
    if (commits.length < 2) return undefined;
    // The last link stands for "none of the others is bad".
    const question = { commits: commits.slice(0, -1), weight: weights, skipped };
    const { guess } = adviseAbout(question, terms, running);
    return guess === undefined ? undefined : commits[guess];
  }
  const choice = chooseAvoiding(skipped);
  // A job that the longest chain has no use for goes to a branch beside it.
  return choice ?? (running[0] && chooseAvoiding(new Set([...skipped, ...running])));
}
