// Simulated flaky searches: their bills, whether the confidence is honest, and the time of a choice.

import { ok } from "node:assert";
import { advise } from "guesswise/search";
import { byChance } from "../../test/search/support.js";
import { listOf, random } from "../../test/support/lists.js";
import { average } from "../../test/support/searches.js";
import { race, timed } from "../measure.js";
import { atMost, count, duration, table } from "../report.js";
import { inTurn, simulate, spread } from "../simulate.js";

const COMMITS = 256;
const BUILD = 60;
const DOUBT = 0.01;

const percent = (value) => `${Number((100 * value).toFixed(1))}%`;
const whole = (value) => count(Math.round(value));
const nameOf = ({ above, below }) => `${percent(above)}, ${below ? percent(below) : "never"}`;
const spaceOf = (to, { below }) => ({ to, flaky: below ? "both" : true });
const meanOf = (results, valueOf) => average(results.map((each) => Number(valueOf(each))));

/** Seeded searches of `space`, over answers spread evenly. */
function searches(runs, space, rates, jobs) {
  const next = random(22);
  return inTurn(runs, async (index) => {
    const answer = 1 + Math.floor(((index + next()) / runs) * space.to);
    const replyTo = byChance(answer, rates, next);
    const trial = (guess) => ({ reply: replyTo(guess), seconds: spread(1, next) });
    const { firstFail, history, seconds } = await simulate(space, trial, jobs);
    const builds = history.filter(({ guess }, at) => guess !== history[at - 1]?.guess).length;
    return { isRight: firstFail === answer, trials: history.length, builds, seconds };
  });
}

const billOf = ({ trials, builds }) => BUILD * builds + (trials - builds);

/**
 * Halving, with a loop around the test that knows the rates. It repeats a commit until the odds have
 * reached a bound, the lowest at which 99% of searches are right.
 */
function tunedLoop({ above, below = 0 }) {
  const evidence = { fail: Math.log(above / below), pass: Math.log((1 - above) / (1 - below)) };
  function halve(answer, bound, next) {
    const replyTo = byChance(answer, { above, below }, next);
    let [low, high, trials, builds] = [0, COMMITS, 0, 0];
    for (; high - low > 1; builds++) {
      const guess = (low + high) / 2;
      let odds = 0;
      for (; Math.abs(odds) < bound; trials++) odds += evidence[replyTo(guess)];
      [low, high] = odds < 0 ? [guess, high] : [low, guess];
    }
    return { isRight: high === answer, trials, builds };
  }
  for (let bound = 1; ; bound += 0.1) {
    const next = random(22);
    const all = listOf(40 * COMMITS, (index) => halve(1 + (index % COMMITS), bound, next));
    if (meanOf(all, ({ isRight }) => isRight) >= 1 - DOUBT) return all;
  }
}

export async function flaky() {
  const rows = [];
  for (const [rates, mostTrials, mostBill] of [
    [{ above: 1 }, 19, 580],
    [{ above: 0.5 }, 53, 640],
    [{ above: 0.2 }, 168, 750],
    [{ above: 0.95, below: 0.05 }, 25, 630],
  ]) {
    const space = spaceOf(COMMITS, rates);
    const plain = await searches(500, space, rates);
    const priced = await searches(200, { ...space, price: BUILD, repeatPrice: 1 }, rates);
    const loop = tunedLoop(rates);
    const trialsOf = (all) => meanOf(all, ({ trials }) => trials);
    rows.push([
      nameOf(rates),
      atMost(trialsOf(plain), mostTrials, whole).join("; "),
      whole(trialsOf(loop)),
      atMost(meanOf(priced, billOf), mostBill, whole).join("; "),
      whole(meanOf(loop, billOf)),
    ]);
  }
  const bill = `bill, at ${BUILD} a build and 1 a repeat`;
  const head = ["bad, good commits fail", "trials", "a tuned loop's", bill, "a tuned loop's"];
  return table(`A flaky search of ${COMMITS} commits at 99%, the rates unknown`, head, rows);
}

export async function flakyJobs() {
  const rates = { above: 0.2 };
  const [one, four] = await inTurn(2, async (index) => {
    const all = await searches(200, spaceOf(COMMITS, rates), rates, [1, 4][index]);
    return meanOf(all, ({ seconds }) => seconds);
  });
  const share = atMost(four / one, 0.3, (value) => value.toFixed(2));
  return table(
    "Seconds of that search, at about 1 a trial",
    ["bad, good commits fail", "1 job", "4 jobs", "share", "target"],
    [[nameOf(rates), whole(one), whole(four), ...share]],
  );
}

export async function honesty() {
  const [to, runs] = [64, 400];
  const rows = [];
  for (const rates of [
    ...[0.05, 0.13, 0.3, 0.57, 1].map((above) => ({ above })),
    { above: 0.85, below: 0.08 },
  ]) {
    const cells = [];
    for (const [confidence, mostWrong] of [
      [0.99, 0.02],
      [0.999, 0.005],
    ]) {
      const all = await searches(runs, { ...spaceOf(to, rates), confidence }, rates);
      const wrong = meanOf(all, ({ isRight }) => !isRight);
      cells.push(atMost(wrong, mostWrong, percent).join("; "));
    }
    rows.push([nameOf(rates), ...cells]);
  }
  const head = ["bad, good commits fail", "asked for 99%", "asked for 99.9%"];
  return table(`Wrong answers in ${runs} flaky searches of ${to} commits`, head, rows);
}

/** The more numbers have been tried, the more spans there are to weigh. */
export function flakyAdvice() {
  const rows = [COMMITS, 1e6].flatMap((to) => {
    const next = random(22);
    const replyTo = byChance(0.4 * to, { above: 0.04 }, next);
    const guesses = listOf(2000, () => 1 + Math.floor(to * next()));
    const history = guesses.map((guess) => ({ guess, reply: replyTo(guess) }));
    return [true, "both"].map((flaky) => {
      const space = { to, flaky, price: BUILD, repeatPrice: 1 };
      ok(advise(space, history).guess, "a trial is left to choose");
      const { ours } = race({ ours: timed(() => advise(space, history)) }, { sameAnswer: false });
      return [count(to), `\`${JSON.stringify(flaky)}\``, ...atMost(ours, 20, duration)];
    });
  });
  const title = "One `advise` after 2,000 flaky trials at random numbers";
  return table(title, ["numbers", "`flaky`", "time", "target"], rows);
}
