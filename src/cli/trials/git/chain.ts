// Which commit to try. A list of commits with merges is no threshold game, since a good commit says
// nothing of those beside it. A chain of ancestors is one: below a good link, all is good.

import { advise, type Step } from "guesswise/search";
import { surcharge } from "../../prices.js";

/** The most commits that `advise` takes as a list. */
const LONGEST_CHAIN = 1_000_000;

/** A commit that may be the culprit. */
export interface Suspect {
  readonly commit: string;
  /** Those that are suspects too. The first has the longest line. */
  readonly parents: readonly Suspect[];
  /** How many suspects are on the longest line that ends here. */
  readonly length: number;
}

/** From rows of a commit and its parents, oldest first, as `git rev-list --parents` writes them. */
export function linkSuspects(rows: readonly string[]): Suspect[] {
  const byCommit = new Map<string, Suspect>();
  return rows.map((row) => {
    const names = row.split(" ");
    const parents: Suspect[] = [];
    for (let index = 1; index < names.length; index++) {
      const parent = byCommit.get(names[index]);
      if (parent) parents.push(parent);
    }
    if (parents.length > 1) parents.sort((a, b) => b.length - a.length);
    const suspect = { commit: names[0], parents, length: 1 + (parents[0]?.length ?? 0) };
    byCommit.set(suspect.commit, suspect);
    return suspect;
  });
}

/** Undefined where the chain has nothing left to try. */
export function chooseCommit(
  suspects: readonly Suspect[],
  skipped: ReadonlySet<string>,
  priceOf: (commit: string) => number,
  penalty: number,
): string | undefined {
  const chain = [];
  for (let link = suspects.at(-1); link; link = link.parents[0]) chain.push(link);
  chain.reverse();
  // The last link is known to be bad, so it stands for "none fails".
  const guesses = chain.slice(0, -1).map(({ commit }) => commit);
  if (guesses.length === 0 || guesses.length > LONGEST_CHAIN) return undefined;

  const pass = guesses.map(priceOf);
  const price = { pass, fail: surcharge(pass, penalty) };
  const history: Step[] = [];
  guesses.forEach((commit, guess) => {
    if (skipped.has(commit)) history.push({ guess, reply: "skip" });
  });
  const { guess } = advise({ from: 0, price, weight: suspectsAdded(chain) }, history);
  return guess === undefined ? undefined : guesses[guess];
}

/** For each link, how many suspects it holds, itself included, that the link before does not. */
function suspectsAdded(chain: readonly Suspect[]): number[] {
  const seen = new Set<Suspect>();
  return chain.map((link) => {
    const before = seen.size;
    const waiting = [link];
    for (let suspect; (suspect = waiting.pop());) {
      seen.add(suspect);
      for (const parent of suspect.parents) if (!seen.has(parent)) waiting.push(parent);
    }
    return seen.size - before;
  });
}
