// Games that run into the work meter, which takes seconds.

import { minCost, solve } from "guesswise";
import { describe, expect, test } from "vitest";
import { OTHER_SHAPES } from "../support/games.js";

const listed = (price) => ({ from: 1, price });

describe("a game that no kernel finishes is refused, with what would work", () => {
  test("a long V-shaped list", () => {
    expect(() => minCost(listed(OTHER_SHAPES["V-shaped"](100_000)))).toThrow(
      expect.objectContaining({
        name: "RangeError",
        code: "ERR_GUESSWISE_TOO_MUCH_WORK",
        value: 100_000,
        limit: 20_000,
        trySearch: true,
        message: expect.stringMatching(
          /too much work.*any prices work on up to 20,000 numbers.*guesswise\/search/,
        ),
      }),
    );
    expect(minCost(10)).toBe(16);
  });

  test("a very steep function on a very long range", () => {
    const price = (x) => Math.floor(Math.exp((30 * x) / 1e15));
    expect(() => minCost({ to: 1e15, price, nondecreasing: true })).toThrow(
      /too much work.*less steeply/,
    );
  });
});

describe("a plan that was given plays to its end", () => {
  // The valley is cheap work beside the whole game, but far behind the pace of what is left of it.
  const price = (x) =>
    x === 60000 ? 1 : x > 60000 && x <= 62200 ? Math.abs(x - 61100) + 1000 : 1e6;
  const game = { to: 120000, rule: "threshold", price };

  test("though a part of its game would be refused on its own", () => {
    expect(() => minCost({ ...game, from: 60001 })).toThrow(/too much work/);
    const plan = solve(game);
    const [passed, failed] = [plan.after("pass"), plan.after("fail")];
    expect(Math.max(passed.cost, failed.cost)).toBe(plan.cost);
    expect(passed.play(120001).answer).toBe(120001);
    expect(passed.after("skip").cost).toBeGreaterThanOrEqual(passed.cost);
  });
});

test("a play that would take more than 1,000,000 guesses is refused, and the plan goes on", () => {
  const plan = solve({ to: 1e12, rule: "threshold", price: { pass: 0, fail: 1 } });
  expect(() => plan.play(1e12)).toThrow(/over 1,000,000 guesses/);
  expect(plan.play(1000).history).toHaveLength(1000);
});
