// The sizes that the documentation promises.

import { getMoneyAmount, minCost, minCosts, solve } from "guesswise";
import { describe, expect, test } from "vitest";
import { expectClose } from "../support/averages.js";
import { OTHER_SHAPES } from "../support/games.js";
import { listOf, random } from "../support/lists.js";
import { EULER_328, LARGE } from "../support/published.js";
import { countGuesses } from "../support/trees.js";

describe("the classic game", () => {
  test("gives the published large costs", () => {
    for (const [n, cost] of Object.entries(LARGE)) expect(getMoneyAmount(Number(n))).toBe(cost);
    expect(minCost(1e9)).toBe(25185825311);
  });

  test("sums to the answer of Project Euler 328", () => {
    const costs = minCosts(200_000);
    expect(costs.reduce((sum, cost) => sum + cost)).toBe(EULER_328.sumOfCostsUpTo[200_000]);
    for (const n of [1000, 10_000, 200_000]) expect(costs[n]).toBe(LARGE[n]);
  });

  test("can be played to its end on a billion numbers, and its worst play pays the cost", () => {
    const plan = solve(1e9);
    for (const secret of [1, 123_456_789, 1e9]) {
      const end = plan.play(secret);
      expect(end.answer).toBe(secret);
      expect(end.paid).toBeLessThanOrEqual(plan.cost);
    }
    let worst = plan;
    while (worst.guess !== undefined) {
      const higher = worst.after("higher");
      worst = higher.cost === plan.cost ? higher : worst.after("lower");
    }
    expect(worst.paid).toBe(25185825311);
  });

  test("costs the same through a price function, and scales with the prices", () => {
    const game = { to: 1e9, nondecreasing: true };
    expect(minCost({ ...game, price: (x) => x })).toBe(25185825311);
    expect(minCost({ ...game, price: (x) => 3 * x })).toBe(3 * 25185825311);
  });
});

describe("the edge of the safe integers", () => {
  const MAX = Number.MAX_SAFE_INTEGER;
  const tooDear = /passes Number.MAX_SAFE_INTEGER/;

  test("the classic game works to 2 × 10^14, and is refused once its cost is not safe", () => {
    const plan = solve(2e14);
    expect(Number.isSafeInteger(plan.cost)).toBe(true);
    expect(Math.max(plan.after("lower").cost, plan.after("higher").cost)).toBe(plan.cost);
    for (const n of [3e14, MAX]) {
      expect(() => minCost(n)).toThrow(tooDear);
      expect(() => solve(n)).toThrow(tooDear);
    }
  });

  test.each([3, 2 ** 10 - 1, 2 ** 40 - 1])(
    "on %i numbers the last safe cost is given, and the next refused",
    (to) => {
      const depth = Math.log2(to + 1);
      const unit = Math.floor(MAX / depth);
      // The perfect tree is the only good one, and its rightmost path ends on the last number.
      const game = (extra) => ({
        to,
        rule: "threshold",
        nondecreasing: true,
        price: (x) => (x === to ? MAX - (depth - 1) * unit + extra : unit),
      });
      expect(minCost(game(0))).toBe(MAX);
      expect(() => minCost(game(1))).toThrow(tooDear);
    },
  );

  test("the longest range of all takes 53 guesses", () => {
    const game = { to: MAX - 1, rule: "threshold", price: () => 1, nondecreasing: true };
    expect(minCost(game)).toBe(53);
  });

  test("minCosts refuses too, on every kernel", () => {
    for (const to of [10, 1000]) {
      expect(() => minCosts({ to, price: () => 2 ** 52 })).toThrow(tooDear);
      expect(() => minCosts({ to, price: (x) => 2 ** 52 + (x % 2) })).toThrow(tooDear);
    }
  });

  test("a price far beyond them does no harm while it is never paid", () => {
    expect(minCost({ from: 1, price: [1, 1e300] })).toBe(1);
    expect(
      minCost({ to: 2 ** 30, price: (x) => (x < 2 ** 30 ? 1 : 1e300), nondecreasing: true }),
    ).toBe(30);
  });

  test("the range may run to the last of them", () => {
    expect(minCost({ from: MAX - 1, to: MAX })).toBe(MAX - 1);
    const plan = solve({ to: MAX, price: () => 1, nondecreasing: true });
    expect([plan.cost, plan.guess, plan.play(MAX).answer]).toEqual([52, 2 ** 52, MAX]);
  });

  test("fractional prices may pass them, but not reach infinity", () => {
    const game = (price) => ({ from: 1, rule: "threshold", price: [price, price, price, 0.5] });
    expect(minCost(game(1e300))).toBe(2e300);
    expect(() => minCost(game(1e308))).toThrow(/reaches Infinity/);
  });
});

describe("long games", () => {
  /** No oracle reaches these sizes, but the cost has to be that of the dearer reply. */
  function expectConsistent(game) {
    const plan = solve({ ...game, rule: "threshold" });
    expect(Math.max(plan.after("pass").cost, plan.after("fail").cost)).toBe(plan.cost);
  }

  test.each([
    ["polynomial", (x) => Math.floor((x / 1e3) ** 2)],
    ["logarithmic", (x) => Math.ceil(1000 * Math.log2(x + 1))],
    ["stepped", (x) => 1 + Math.floor(x / 1e7)],
  ])("%s prices work on a billion numbers", (_, price) => {
    expectConsistent({ to: 1e9, price, nondecreasing: true });
  });

  test.each(["random fractions", "few cheap among dear"])("%s work on 200,000 numbers", (name) => {
    expectConsistent({ from: 1, price: OTHER_SHAPES[name](200_000, random(1)) });
  });

  test("a narrow band with decimals works on 100,000 numbers", () => {
    const next = random(1);
    expectConsistent({ from: 1, price: listOf(1e5, () => 300 + Math.floor(3001 * next()) / 100) });
  });

  test("digits work on 1,000,000 numbers", () => {
    expect(minCost({ from: 1, rule: "threshold", price: listOf(1e6, () => 9) })).toBe(9 * 20);
    expectConsistent({ from: 1, price: OTHER_SHAPES.digits(1e6, random(1)) });
  });
});

test("a tree holds up to 100,000 guesses", () => {
  const plan = (to) => solve({ to, rule: "threshold" });
  expect(countGuesses(plan(100_000).tree())).toBe(100_000);
  expect(() => plan(100_001).tree()).toThrow(/over 100,000 guesses; pass a depth of 16 or less/);
  expect(() => plan(100_001).tree({ depth: 1000 })).toThrow(RangeError);
  expect(() => solve(1e12).tree()).toThrow(RangeError);
});

test("a cut tree of a huge range is refused too", () => {
  expect(() => solve(1e9).tree({ depth: 18 })).toThrow(/with depth 18 holds over 100,000 guesses/);
});

test("the prefixes of 1,000,000 falling prices cost what those ranges of the classic game do", () => {
  const costs = minCosts({ from: 1, price: listOf(1e6, (k) => 1e6 - k) });
  for (const m of [1, 2, 1000, 123_456, 999_999, 1e6]) {
    expect(costs[m]).toBe(minCost({ from: 1e6 + 1 - m, to: 1e6 }));
  }
});

test("100,000 falling prices cost what the rising ones do", () => {
  const plan = solve({ from: 1, price: listOf(100_000, (k) => 100_000 - k) });
  expect([plan.cost, plan.guess]).toEqual([minCost(100_000), 100_001 - solve(100_000).guess]);
});

describe("the average", () => {
  test("has the plain table's total at 1,000", () => {
    expect(minCost({ to: 1000, objective: "average" })).toBe(3987.423);
  });

  test("is the same on 5,000 numbers from the table, in both kinds of lane, and from counting", () => {
    const game = { to: 5000, rule: "threshold", objective: "average", price: { pass: 2, fail: 7 } };
    const cost = minCost(game);
    expectClose(
      [minCost(game, { kernel: "cubic" }), solve({ ...game, weight: () => 0.1 }).cost],
      [cost, cost],
    );
  });

  test("is listed for 1,000,000 numbers at constant prices", () => {
    const game = { to: 1e6, objective: "average", price: { lower: 0.1, higher: 1e9 } };
    expectClose(minCosts(game).at(-1), minCost(game));
  });
});
