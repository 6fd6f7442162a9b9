import { solve } from "guesswise";
import { minCost } from "guesswise/reference";
import { expect, test } from "vitest";
import { cellAt, costOf, guessOf, sidesOf, stepOf } from "../../demo/page/table/cells.js";
import { sumsFor } from "../../demo/page/table/working.js";
import { DEFAULTS } from "../../demo/settings.js";
import { setUp } from "../../demo/worker/setup.js";
import { tableCells } from "../../demo/worker/table.js";

const SIZE = 9;
const CELLS = Array.from({ length: (SIZE * (SIZE + 1)) / 2 }, (_, k) => cellAt(SIZE, k + 1));

test("the steps reach every cell once, and each after all that it reads", () => {
  CELLS.forEach((cell, index) => {
    expect(stepOf(SIZE, cell)).toBe(index + 1);
    expect(1 <= cell.first && cell.first <= cell.last && cell.last <= SIZE).toBe(true);
    for (let guess = cell.first; guess <= cell.last; guess++) {
      const read = sidesOf(cell, guess).filter(({ first, last }) => first <= last);
      for (const side of read) expect(stepOf(SIZE, side)).toBeLessThanOrEqual(index);
    }
  });
});

/** The value of a sum as it is written. */
const evaluate = (text) => Function("max", `return ${text.replaceAll("×", "*")}`)(Math.max);

test.each([
  ["exact", "worst"],
  ["exact", "average"],
  ["threshold", "worst"],
  ["threshold", "average"],
])("under %s and %s, each cell is the reference's, and its sums add up", (rule, objective) => {
  const setup = setUp({ ...DEFAULTS, n: String(SIZE), prices: "digits", rule, objective });
  const cells = tableCells(setup);
  for (const cell of CELLS) {
    expect(costOf(cells, cell)).toBeCloseTo(minCost(setup.gameOn(cell.first, cell.last)), 9);
    const sums = sumsFor(setup, cells, cell);
    const plan = solve(setup.gameOn(cell.first, cell.last));
    expect(sums).toHaveLength(plan.guess === undefined ? 0 : cell.last - cell.first + 1);
    for (const { guess, text, cost } of sums) {
      expect(cost).toBeCloseTo(plan.costIf(guess), 9);
      for (const side of text.split(" = ")) expect(evaluate(side)).toBeCloseTo(cost, 3);
    }
    const best = sums.find(({ guess, best }) => best && guess === guessOf(cells, cell));
    expect(best?.cost ?? 0).toBeCloseTo(costOf(cells, cell), 9);
  }
});
