// Timing. Contenders take turns within one run, so that a machine's changes of pace hit them alike.

import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const LEAST_SAMPLE_MILLISECONDS = 20;

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** A contender that times `work` here. Quick work is repeated until the clock can tell. */
export const timed = (work) => () => {
  const start = performance.now();
  for (let calls = 1; ; calls++) {
    const answer = work();
    const elapsed = performance.now() - start;
    if (elapsed >= LEAST_SAMPLE_MILLISECONDS) return { answer, milliseconds: elapsed / calls };
  }
};

/** Waiting for another process leaves caches cold. Like the C++ baselines, run twice and count one. */
export const secondOfTwo = (contender) => () => [contender(), contender()][1];

/**
 * Each contender's median milliseconds, after one round of warming up. Contenders that are
 * undefined or false are passed over. With `sameAnswer`, any disagreement stops the benchmark.
 */
export function race(contenders, { rounds = 7, sameAnswer = true } = {}) {
  const present = Object.entries(contenders).filter(([, contender]) => contender);
  const samples = present.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    const answers = [];
    for (const [index, [name, contender]] of present.entries()) {
      const { answer, milliseconds } = contender();
      if (round > 0) samples[index].push(milliseconds);
      answers.push(answer);
      if (sameAnswer) deepStrictEqual(answer, answers[0], `${name} gave another answer`);
    }
  }
  return Object.fromEntries(present.map(([name], index) => [name, median(samples[index])]));
}

/** Runs a job of fresh.js in a process of its own, and returns its result. */
export function inFreshProcess(job, ...input) {
  const script = fileURLToPath(new URL("fresh.js", import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [script, job, JSON.stringify(input)]));
}
