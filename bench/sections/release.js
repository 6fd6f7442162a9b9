// This checkout against the last release, which is built from the git history.

import { pathToFileURL } from "node:url";
import * as library from "guesswise";
import { buildRelease } from "../../scripts/build-release.mjs";
import { GAMES } from "../games.js";
import { inFreshProcess, race, timed } from "../measure.js";
import { atLeast, atMost, duration, megabytes, table } from "../report.js";

const RELEASE = "40c2d4674feec1b81afed7d91c14516bc704fb02";
/** For work that is only meant not to have got slower: what two runs of the same code differ by. */
const NOISE = 0.9;

const cost = (shape, size, options) => {
  const game = GAMES[shape](size);
  return ({ minCost }) => minCost(game, options);
};
const plays = ({ solve }) => [1, 5e8, 1e9].map((secret) => solve(1e9).play(secret).paid);
const CUBIC = { kernel: "cubic" };

export async function release() {
  const url = pathToFileURL(`${buildRelease(RELEASE)}/build/index.js`).href;
  const released = await import(url);
  const rows = [];
  const add = (work, { ours, theirs }, target) =>
    rows.push([work, duration(ours), duration(theirs), ...atLeast(theirs / ours, target)]);

  for (const [work, call, target, rounds] of [
    ["`minCosts(200)`", ({ minCosts }) => minCosts(200), 1.4, 61],
    ["cubic, 4,000 fractional prices", cost("random fractional", 4000, CUBIC), 1.3, 5],
    ["three whole plays at 10⁹", plays, 2, 5],
    ["`solve(2.5e8).tree({ depth: 16 })`", ({ solve }) => solve(2.5e8).tree({ depth: 16 }), 4, 1],
    ["100,000 falling whole prices", cost("falling", 1e5), 30, 1],
    ["`solve(200)`", ({ solve }) => solve(200).guess, NOISE, 21],
    ["cubic, 2,000 classic prices", cost("classic", 2000, CUBIC), NOISE, 11],
    ["`minCost(1e9)`", cost("classic", 1e9), NOISE, 21],
    ["`minCosts(200000)`", ({ minCosts }) => minCosts(200_000), NOISE, 3],
    ["`solve(10000).tree()`", ({ solve }) => solve(10_000).tree(), NOISE, 11],
    ["4,000 V-shaped prices", cost("V-shaped", 4000), NOISE, 11],
    ["10,000 random prices", cost("random", 10_000), NOISE, 11],
    ["1,000,000 prices from 1 to 9", cost("digits", 1e6), NOISE, 3],
    ["100,000 prices from 300 to 330", cost("build times", 1e5), NOISE, 1],
  ]) {
    const contenders = { ours: timed(() => call(library)), theirs: timed(() => call(released)) };
    add(work, race(contenders, { rounds }), target);
  }
  const cold = (entry) => () => inFreshProcess("coldLibrary", entry);
  const entries = { ours: cold(pathToFileURL("build/index.js").href), theirs: cold(url) };
  add("import and the first `minCosts(200)`", race(entries, { rounds: 61 }), 1);

  for (const [work, shape, size] of [
    ["memory, 1,000,000 prices from 1 to 9", "digits", 1e6],
    ["memory, 100,000 prices from 300 to 330", "build times", 1e5],
  ]) {
    const [ours, theirs] = ["guesswise", url].map((entry) =>
      inFreshProcess("wasmBytes", "minCost", shape, size, {}, entry),
    );
    rows.push([work, megabytes(ours), megabytes(theirs), ...atMost(ours / theirs, 0.67)]);
  }
  return table("Against the last release", ["work", "now", "released", "ratio", "target"], rows);
}
