// The stages of a flaky bisection, against seeded chance. The history is in memory, as git is too slow.

import { expect, test } from "vitest";
import { linkSuspects } from "../../src/cli/trials/git/chain.js";
import { FlakyLog } from "../../src/cli/trials/git/flaky-log.js";
import { Pricing } from "../../src/cli/trials/pricing.js";
import { random } from "../support/lists.js";
import { ancestorsIn, mergedHistory } from "../support/repository.js";

const SIZE = 48;

/** The commit that git is last told is bad, if there is a culprit. Commits are named by their index. */
async function blamed(history, settings, fails) {
  const ancestors = ancestorsIn(history);
  const marks = { bad: String(SIZE - 1), good: ["0"], skipped: new Set() };
  const bisection = {
    terms: { bad: "bad" },
    marks: async () => marks,
    openMergeBases: async () => [],
    closeMergeBases() {},
    suspects: async ({ bad, good }) =>
      linkSuspects(
        history
          .map((parents, commit) => [commit, ...parents])
          .filter(([it]) => ancestors[bad].has(it) && !good.some((at) => ancestors[at].has(it)))
          .map((row) => row.join(" ")),
      ),
  };
  let { bad } = marks;
  const journal = {
    trials: [],
    add: (trial) => journal.trials.push(trial),
    tell: (verdict, commit) => verdict === "bad" && (bad = commit),
    verdictOf: () => "bad",
  };
  const pricing = new Pricing(undefined, settings);
  const log = await FlakyLog.open({
    bisection,
    journal,
    pricing,
    settings,
    workplace: { blocked: new Set() },
  });
  for (let commit, last; (commit = log.next([])); last = commit) {
    const reply = fails(ancestors[commit]) ? "fail" : "pass";
    await log.add(commit, { reply, seconds: commit === last ? 1 : 10 });
  }
  return log.conclude().then(
    () => Number(bad),
    () => undefined,
  );
}

test.each([
  [0.3, 0, true],
  [0.8, 0.05, "both"],
])("at rates of %d and %d, a confidence of 90% is honest", async (high, low, flaky) => {
  let right = 0;
  for (let seed = 1; seed <= 200; seed++) {
    const next = random(seed);
    const culprit = 1 + (seed % (SIZE - 1));
    const fails = (holds) => next() < (holds.has(culprit) ? high : low);
    const settings = { flaky, confidence: 0.9, reverse: false };
    if ((await blamed(mergedHistory(SIZE, seed), settings, fails)) === culprit) right++;
  }
  expect(right).toBeGreaterThanOrEqual(180);
});
