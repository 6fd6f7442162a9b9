// Asks `advise` about commits, each of which is an ancestor of the next.

import { advise, type Space, type Standing, type Step } from "guesswise/search";
import { spaceSetBy } from "../settings.js";
import { longestChain, type Suspect } from "./chain.js";
import type { Case } from "./types.js";

/** All of a space over these commits, but for its range and its weights. */
export type SpaceOver = (commits: readonly string[]) => Space;

export function pricedBy({ journal, pricing, settings }: Case): SpaceOver {
  return (commits) => ({
    ...pricing.of(journal.trials, pricing.given ? commits.map(pricing.given.priceOf) : 1),
    ...spaceSetBy(settings),
  });
}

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
  space: Space,
  running: readonly string[],
): Standing {
  const skips: Step[] = [];
  commits.forEach((commit, guess) => skipped.has(commit) && skips.push({ guess, reply: "skip" }));
  const places = running.map((commit) => commits.indexOf(commit)).filter((place) => place >= 0);
  return advise({ ...space, from: 0, weight }, [...skips, ...history], { running: places });
}

/** Of the suspects below the newest, the best to try where every reply is believed. */
export function chooseCommit(
  suspects: readonly Suspect[],
  skipped: ReadonlySet<string>,
  spaceOver: SpaceOver,
  running: readonly string[] = [],
): string | undefined {
  function chooseAvoiding(passedOver: ReadonlySet<string>): string | undefined {
    const { commits, weights } = longestChain(suspects, passedOver);
    if (commits.length < 2) return undefined;
    // The last link stands for "none of the others is bad".
    const question = { commits: commits.slice(0, -1), weight: weights, skipped };
    const { guess } = adviseAbout(question, spaceOver(question.commits), running);
    return guess === undefined ? undefined : commits[guess];
  }
  const choice = chooseAvoiding(skipped);
  // A job that the longest chain has no use for goes to a branch beside it.
  return choice ?? (running[0] && chooseAvoiding(new Set([...skipped, ...running])));
}
