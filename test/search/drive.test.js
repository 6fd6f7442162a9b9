// `search` with several jobs. The test decides when each reply arrives, so no clock is involved.

import { setImmediate } from "node:timers/promises";
import { advise, search } from "guesswise/search";
import { expect, onTestFinished, test, vi } from "vitest";
import { random } from "../support/lists.js";

/** Starts a search whose trials wait in `trials` until the test settles them. */
async function begin(space, options) {
  const run = { trials: [], saved: [], settled: false };
  const probe = (guess, trial) =>
    new Promise((resolve, reject) => run.trials.push({ guess, ...trial, resolve, reject }));
  const onStep = (history) => (run.saved = history);
  run.result = search(space, probe, { onStep, ...options }).finally(() => (run.settled = true));
  run.result.catch(() => {});
  await setImmediate();
  return run;
}

const byGuess = (a, b) => a.guess - b.guess;

test.each([
  ["plainly", { to: 500 }],
  ["in reverse", { to: 500, reverse: true }],
  ["with no upper bound", {}],
  ["at measured prices", { to: 100, price: "measured" }],
  ["with skips", { to: 100 }, (guess) => guess % 7 < 2],
])("replies in any order find the boundary %s", async (_, space, isBroken = () => false) => {
  for (let seed = 1; seed <= 12; seed++) {
    const next = random(seed);
    const [jobs, boundary] = [2 + (seed % 5), 3 + Math.floor(next() * 90)];
    const replyTo = (guess) => (isBroken(guess) ? "skip" : guess < boundary !== !!space.reverse);
    const run = await begin(space, { jobs });
    const kept = [];
    while (!run.settled) {
      const { trials } = run;
      expect(new Set(trials.map(({ job }) => job)).size).toBe(trials.length);
      expect(trials.filter(({ job }) => !(job >= 1 && job <= jobs))).toEqual([]);
      if (trials.length < jobs) {
        const running = trials.filter(({ signal }) => !signal.aborted).map(({ guess }) => guess);
        expect(advise(space, run.saved, { running }).guess).toBeUndefined();
      }
      do {
        const [trial] = trials.splice(Math.floor(next() * trials.length), 1);
        if (!trial.signal.aborted) kept.push(trial.guess);
        if (!trial.signal.aborted) trial.resolve(replyTo(trial.guess));
        else if (next() < 0.5) trial.reject(new Error("ended"));
        else trial.resolve(!replyTo(trial.guess));
      } while (trials.length > 0 && next() < 0.3);
      await setImmediate();
    }

    const { history, ...standing } = await run.result;
    expect([run.trials, history.map(({ guess }) => guess)]).toEqual([[], kept]);
    const alone = await search(space, replyTo);
    expect(standing).toEqual({ ...alone, history: undefined });
  }
});

test("a reply aborts just the trials that it makes needless, whose jobs wait for them", async () => {
  const run = await begin({ to: 99 }, { jobs: 3 });
  const [low, middle, high] = run.trials.splice(0).sort(byGuess);
  middle.resolve(false);
  await setImmediate();
  expect([low, high].map(({ signal }) => signal.aborted)).toEqual([false, true]);
  expect(run.trials.map(({ job }) => job)).toEqual([middle.job]);
  high.resolve(true);
  await setImmediate();
  expect(run.trials.map(({ job }) => job)).toEqual([middle.job, high.job]);
  expect(run.saved).toEqual([{ guess: middle.guess, reply: "fail" }]);
});

test("a probe's error aborts the running trials, keeps the finished, and waits", async () => {
  const run = await begin({ to: 99 }, { jobs: 3 });
  const [low, middle, high] = run.trials.splice(0).sort(byGuess);
  high.reject("power cut");
  low.resolve(true);
  await setImmediate();
  expect([middle.signal.aborted, run.settled, run.trials]).toEqual([true, false, []]);
  middle.resolve(true);
  await expect(run.result).rejects.toBe("power cut");
  expect(run.saved).toEqual([{ guess: low.guess, reply: "pass" }]);
});

test("the search's own signal lets the running trials finish, and keeps them", async () => {
  const controller = new AbortController();
  const run = await begin({ to: 99 }, { jobs: 2, signal: controller.signal });
  controller.abort("enough");
  for (const trial of run.trials.splice(0).sort(byGuess)) {
    expect(trial.signal.aborted).toBe(false);
    trial.resolve(true);
    await setImmediate();
  }
  await expect(run.result).rejects.toBe("enough");
  expect([run.saved.length, run.trials]).toEqual([2, []]);
});

test("replies that arrive together and contradict each other leave a usable history", async () => {
  const run = await begin({ to: 99 }, { jobs: 2 });
  const [low, high] = run.trials.sort(byGuess);
  low.resolve(false);
  high.resolve(true);
  await expect(run.result).rejects.toMatchObject({
    code: "ERR_GUESSWISE_CONTRADICTION",
    message: expect.stringMatching(`probe\\(${low.guess}\\).*probe\\(${high.guess}\\).*flaky`),
  });
  expect(advise({ to: 99 }, run.saved).firstFail).toBe(low.guess);
});

test("a measured price is the probe's own time, in seconds", async () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const probe = (guess) => ((now += 1500 * guess), true);
  const { history } = await search({ to: 3, price: "measured" }, probe, {
    onStep: () => (now += 99),
  });
  expect(history.map(({ guess, price }) => [guess, price])).toEqual([
    [2, 3],
    [3, 4.5],
  ]);
});

test.each([0, 257, 1.5, "2"])("jobs of %j is refused", async (jobs) => {
  await expect(search({ to: 1 }, () => true, { jobs })).rejects.toThrow("jobs must be");
});
