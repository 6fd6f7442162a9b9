/* global test, expect */

// The one line that docs/runtimes.md gives.
globalThis.TextDecoder ??= require("node:util").TextDecoder;

test("the solver runs under jsdom", () => {
  expect(navigator.userAgent).toMatch(/jsdom/);
  expect(require("guesswise").minCosts(200)[200]).toBe(952);
});
