// Other prices and larger games: their time, their memory, and the time of their plans.

import { minCost, minCosts, solve } from "guesswise";
import { GAMES } from "../games.js";
import { inFreshProcess, race, secondOfTwo, timed } from "../measure.js";
import { nativeContest } from "../native/index.js";
import { atLeast, atMost, count, duration, megabytes, table, times } from "../report.js";
import { tutorial } from "../tutorial.js";

const costOf = (game) => timed(() => minCost(game));

export function large() {
  const rows = [];
  function compare(work, ours, name, theirs, judge, sameAnswer = false) {
    const took = race({ ours, theirs }, { rounds: 11, sameAnswer });
    rows.push([work, duration(took.ours), name, duration(took.theirs), ...judge(took)]);
  }
  const faster = (target) => (took) => atLeast(took.theirs / took.ours, target);

  for (const [size, shape, target] of [
    [4000, "V-shaped", 1.5],
    [10_000, "random", 30],
  ]) {
    const game = GAMES[shape](size);
    const work = `${count(size)} ${shape} prices`;
    compare(
      work,
      secondOfTwo(costOf(game)),
      "contest C++",
      nativeContest(game),
      faster(target),
      true,
    );
  }
  for (const [work, ours, n] of [
    ["`minCost(1e9)`", costOf(1e9), 400],
    ["`minCosts(200000)`", timed(() => minCosts(200_000)), 1000],
  ]) {
    const theirs = timed(() => tutorial(n));
    compare(work, ours, `tutorial JavaScript, n = ${count(n)}`, theirs, faster(1));
  }
  const [million, tenth] = [1e6, 1e5].map((size) => costOf(GAMES.digits(size)));
  const slower = (took) =>
    atMost(took.ours / took.theirs, 15).with(0, `${times(took.ours / took.theirs)} the time`);
  compare("1,000,000 prices from 1 to 9", million, "100,000 of them", tenth, slower);

  const head = ["work", "time", "baseline", "its time", "speed-up", "target"];
  return table("Other prices, and larger games", head, rows);
}

export function memory() {
  const bytesOf = (...job) => inFreshProcess("wasmBytes", ...job);
  const limited = (work, bytes, target) => [work, ...atMost(bytes, target, megabytes)];
  const rows = ["classic", "32-bit", "random fractional"].map((shape) => {
    const bytes = bytesOf("minCosts", shape, 4000, { kernel: "cubic" });
    const perRange = (bytes / ((4000 * 4001) / 2)).toFixed(1);
    return [`cubic, 4,000 ${shape} prices`, `${megabytes(bytes)}, ${perRange} bytes a range`, ""];
  });
  rows.push(
    limited("`minCost(1e9)`", bytesOf("minCost", "classic", 1e9), 16e6),
    limited("`minCosts(200000)`", bytesOf("minCosts", "classic", 200_000), 64e6),
    limited("1,000,000 prices from 1 to 9", bytesOf("minCost", "digits", 1e6), 512e6),
  );
  const shapes = Object.keys(GAMES).filter((shape) => shape.endsWith("fractional"));
  const [worst] = shapes
    .map((shape) => ({ shape, bytes: bytesOf("minCost", shape, 20_000) }))
    .sort((a, b) => b.bytes - a.bytes);
  const work = `20,000 ${worst.shape} prices, the worst of ${shapes.length} shapes`;
  rows.push(limited(work, worst.bytes, 2 ** 31));
  return table("Wasm memory", ["work", "peak", "target"], rows);
}

export function plans() {
  const rows = [];
  for (const [shape, size] of [
    ["classic", 200],
    ["random", 10_000],
    ["V-shaped", 4000],
    ["zero", 10_000],
    ["lopsided pair", 2000],
    ["classic", 10_000],
    ["classic", 1e9],
  ]) {
    const game = GAMES[shape](size);
    const plan = solve(game);
    const secrets = [0, 0.25, 0.5, 0.75, 1].map((share) =>
      Math.round(plan.from + share * (plan.to - plan.from)),
    );
    const contenders = {
      solve: timed(() => solve(game)),
      tree: size <= 100_000 && timed(() => plan.tree()),
      ...secrets.map((secret) => timed(() => plan.play(secret))),
    };
    const { solve: once, tree, ...plays } = race(contenders, { rounds: 3, sameAnswer: false });
    const beside = (time) => (time ? `${duration(time)}, ${times(time / once)}` : "too large");
    const slowest = Math.max(...Object.values(plays));
    rows.push([`${shape}, ${count(size)}`, duration(once), beside(slowest), beside(tree)]);
  }
  const head = ["prices and size", "`solve`", "slowest of five `play`s", "whole `tree`"];
  return table("Plans, against one solve", head, rows);
}
