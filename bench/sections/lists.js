// Lists of prices: against the contest solutions, and at the largest sizes.

import { throws } from "node:assert";
import { minCost } from "guesswise";
import { GAMES } from "../games.js";
import { inFreshProcess, race, secondOfTwo, timed } from "../measure.js";
import { nativeCodeJam, nativeContest } from "../native/index.js";
import { atLeast, atMost, count, duration, megabytes, table, times, yardstick } from "../report.js";

const costOf = (game) => timed(() => minCost(game));

export function contest() {
  const rows = [
    [4000, "V-shaped", "contest C++", nativeContest, 4],
    [10_000, "random", "contest C++", nativeContest, 30],
    [1e6, "digits", "Code Jam C++", nativeCodeJam, 1.2],
  ].map(([size, shape, baseline, native, target]) => {
    const game = GAMES[shape](size);
    const contenders = { ours: secondOfTwo(costOf(game)), theirs: native(game) };
    const { ours, theirs } = race(contenders, { rounds: 5 });
    const work = `${count(size)} ${shape}`;
    return [work, duration(ours), baseline, duration(theirs), ...atLeast(theirs / ours, target)];
  });
  const head = ["prices", "time", "baseline", "its time", "speed-up", "target"];
  return table("Listed prices", head, rows);
}

export function long() {
  const lists = [
    ["build times", 1e5],
    ["build times", 1e6],
    ["unrounded build times", 1e5],
    ["drifting build times", 1e5],
    ["prices from 300.00 to 330.00", 1e5],
  ];
  const contenders = lists.map(([shape, size]) => costOf(GAMES[shape](size)));
  const took = race({ ...contenders }, { rounds: 3, sameAnswer: false });
  const bytes = lists.map((list) => inFreshProcess("wasmBytes", "minCost", ...list));
  const rows = lists.map(([shape, size], index) => [
    `${count(size)} ${shape}`,
    duration(took[index]),
    ...atMost(bytes[index], 512e6, megabytes),
  ]);

  // Seconds of work need no warming up.
  const hopeless = GAMES["V-shaped fractional"](1e6);
  const refusal = timed(() => throws(() => minCost(hopeless), /too much work/))().milliseconds;
  const target = yardstick(refusal / took[1], 2, "solving as many build times");
  rows.push(["refusing 1,000,000 V-shaped", duration(refusal), "", target]);
  return (
    table("Long lists", ["prices", "time", "wasm memory", "target"], rows) +
    `\nTen times as many build times take ${times(took[1] / took[0])} the time, and ` +
    `${times(bytes[1] / bytes[0])} the memory.\n`
  );
}
