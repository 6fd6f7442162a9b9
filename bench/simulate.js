// Runs the real `search` against a simulated clock, so that bills do not depend on the machine.

import { setImmediate } from "node:timers/promises";
import { search } from "guesswise/search";

/** The last standing, and the `seconds` that passed. `trial(guess)` gives `{ reply, seconds }`. */
export async function simulate(space, trial, jobs = 1) {
  const pending = new Set();
  let now = 0;
  let isOver = false;

  function probe(guess, { signal }) {
    const { reply, seconds } = trial(guess);
    return new Promise((resolve) => {
      const event = { at: now + seconds, end: () => pending.delete(event) && resolve(reply) };
      pending.add(event);
      signal.addEventListener("abort", event.end);
    });
  }

  // Once the search has done all that it can, time jumps to the end of the next trial.
  async function tick() {
    for (await setImmediate(); !isOver; await setImmediate()) {
      const next = [...pending].reduce((a, b) => (b.at < a.at ? b : a));
      now = next.at;
      next.end();
    }
  }

  performance.now = () => 1000 * now;
  try {
    const searching = search(space, probe, { jobs }).finally(() => (isOver = true));
    const [standing] = await Promise.all([searching, tick()]);
    return { ...standing, seconds: now };
  } finally {
    delete performance.now;
  }
}

/** The results of `count` calls, one after another, as there is only one clock. */
export async function inTurn(count, work) {
  const results = [];
  for (let index = 0; index < count; index++) results.push(await work(index));
  return results;
}

/** `seconds` times e^(z / 4), for a normal z. */
export function spread(seconds, next) {
  const z = Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next());
  return seconds * Math.exp(z / 4);
}
