// Ten thousand calls of every kind, with every WebAssembly instance watched.

import { GAMES } from "./answers.js";

/** After a warm-up and again at the end: the live instances, their memory and `heapBytes()`. */
export async function mixedCalls({ minCost, minCosts, solve }, heapBytes) {
  const made = [];
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const instance = new Instance(...args);
      made.push(new WeakRef(instance.exports.memory));
      return instance;
    },
  });

  const cancel = new Error("cancelled");
  const onProgress = () => {
    throw cancel;
  };
  // The kernel itself asks for these prices, so the inner calls need a second instance.
  const nested = (n) => minCost({ to: 6000 + n, price: () => minCost(2), nondecreasing: true });
  const calls = [
    (n) => minCosts(n),
    (n) => solve(n + 1).play(1),
    (n) => solve({ to: n, rule: "threshold" }).tree({ depth: 3 }),
    (n) => minCost(1000 * n),
    (n) => minCost(GAMES[n % 2]),
    nested,
    () => minCost(1e9, { onProgress }),
    (n) => minCost(-1 - n),
  ];
  // Large enough that its instance is dropped; more of them than a browser lets live at once.
  const large = () => minCost({ from: 1e12, to: 1e12 + 3000 }, { kernel: "cubic", onProgress });

  async function measureAfter(count) {
    for (let call = 0; call < count; call++) {
      try {
        (call % 50 === 49 ? large : calls[call % calls.length])(call % 201);
      } catch (error) {
        if (error !== cancel && !error.message.startsWith("n must be")) throw error;
      }
      // A WeakRef holds its target until the current job ends.
      if (call % 500 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
    // Leave as many engines idle as nested calls ever need.
    nested(0);
    for (let round = 0; round < 3; round++) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      globalThis.gc();
    }
    const live = made.map((memory) => memory.deref()).filter(Boolean);
    const wasmBytes = live.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
    return { made: made.length, live: live.length, wasmBytes, heapBytes: heapBytes() };
  }
  return { before: await measureAfter(1000), after: await measureAfter(10_000) };
}
