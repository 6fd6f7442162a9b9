import { expect, test } from "vitest";
import { DEFAULTS, PASTED } from "../../demo/settings.js";
import { reasonFor, solveOrRefuse } from "../../demo/worker/limits.js";
import { setUp } from "../../demo/worker/setup.js";
import { coded } from "../../src/errors.js";

const pasted = (list, settings) => setUp({ ...DEFAULTS, prices: PASTED, ...settings }, () => list);

test.each([
  [
    "TOO_MUCH_WORK",
    {},
    "these prices are too much work at this size; any 1,234 prices can be solved",
  ],
  [
    "TOO_LARGE",
    { causes: ["list"] },
    "with these prices, a list can have at most 1,234 prices, but this has 2",
  ],
  [
    "TOO_LARGE",
    { causes: ["objective"] },
    "for the average bill, a list can have at most 1,234 prices, but this has 2",
  ],
  ["RUNTIME", {}, undefined],
])("a refusal with the code %s and %j is worded from its fields", (kind, fields, reason) => {
  const error = coded(new RangeError("Other words."), kind, { limit: 1234, ...fields });
  expect(reasonFor(pasted([5, 7]), error)).toBe(reason);
});

test("an error that is no refusal is not blamed on the game", () => {
  const error = new RangeError("The bar broke.");
  function onProgress() {
    throw error;
  }
  const setup = setUp({ ...DEFAULTS, n: "2000", objective: "average" });
  expect(() => solveOrRefuse(setup, { onProgress })).toThrow(error);
});

// Each of 2¹⁴ answers takes 14 guesses.
test("equal pasted prices have an average at any length", () => {
  const setup = pasted(Array(2 ** 14 - 1).fill(3), { rule: "threshold", objective: "average" });
  expect(solveOrRefuse(setup).cost).toBeCloseTo(14 * 3, 9);
});
