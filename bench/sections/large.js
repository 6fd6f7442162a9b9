// Other prices and larger games: their time, their memory, and the time of their plans.

import { throws } from "node:assert";
import { minCost, minCosts, solve } from "guesswise";
import { GAMES } from "../games.js";
import { inFreshProcess, race, timed } from "../measure.js";
import { atMost, count, duration, megabytes, table, times, yardstick } from "../report.js";
import { tutorial } from "../tutorial.js";

const costOf = (game) => timed(() => minCost(game));
const costsOf = (game) => timed(() => minCosts(game));

export function large() {
  const javaScript = (n) => [timed(() => tutorial(n)), `tutorial JavaScript at n = ${count(n)}`];
  const refusal = (plan) => timed(() => throws(() => plan.tree({ depth: 18 }), RangeError));
  const billion = solve(1e9);
  const rows = [
    ["`minCost(1e9)`", costOf(1e9), 1, ...javaScript(400)],
    ["`minCosts(200000)`", costsOf(200_000), 1, ...javaScript(1000)],
    [
      "100,000 falling whole prices",
      costOf(GAMES.falling(1e5)),
      2,
      costOf(GAMES.rising(1e5)),
      "rising ones",
    ],
    [
      "`minCosts` of 100,000 falling whole prices",
      costsOf(GAMES.falling(1e5)),
      1,
      costsOf(GAMES.rising(1e5)),
      "rising ones",
    ],
    [
      "refusing `solve(1e9).tree({ depth: 18 })`",
      refusal(billion),
      1,
      timed(() => billion.tree({ depth: 16 })),
      "depth 16",
    ],
  ].map(([work, ours, target, theirs, other]) => {
    const took = race({ ours, theirs }, { rounds: 3, sameAnswer: false });
    return [work, duration(took.ours), yardstick(took.ours / took.theirs, target, other)];
  });
  return table("Larger games", ["work", "time", "target"], rows);
}

export function memory() {
  const bytesOf = (...job) => inFreshProcess("wasmBytes", ...job);
  const limited = (work, bytes, target) => [work, ...atMost(bytes, target, megabytes)];
  const rows = ["classic", "32-bit", "random fractional"].map((shape) => {
    const bytes = bytesOf("minCosts", shape, 4000, { kernel: "cubic" });
    const perRange = (bytes / ((4000 * 4001) / 2)).toFixed(1);
    return [`cubic, 4,000 ${shape} prices`, `${megabytes(bytes)}, ${perRange} bytes a range`, ""];
  });
  const averageBytes = bytesOf("solve", "weighted", 5000);
  const [perRange, target] = atMost(averageBytes / ((5000 * 5001) / 2), 8.5, (value) =>
    value.toFixed(2),
  );
  rows.push(
    [
      "cubic, the average of 5,000 fractions",
      `${megabytes(averageBytes)}, ${perRange} bytes a range`,
      target,
    ],
    limited("constant prices on 10¹² numbers", bytesOf("solve", "constant", 1e12), 1e5),
    limited("100,000 falling whole prices", bytesOf("minCost", "falling", 1e5), 5e6),
    limited("`minCost(1e9)`", bytesOf("minCost", "classic", 1e9), 16e6),
    limited("`minCosts(200000)`", bytesOf("minCosts", "classic", 200_000), 64e6),
    limited("1,000,000 digits", bytesOf("minCost", "digits", 1e6), 512e6),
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
