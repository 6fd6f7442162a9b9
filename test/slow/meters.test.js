// Games that run into the work meter, which takes seconds.

import { minCost, solve } from "guesswise";
import { describe, expect, test } from "vitest";
import { OTHER_SHAPES } from "../support/games.js";

const listed = (price) => ({ from: 1, price });

describe("a game that no kernel finishes is refused, with what would work", () => {
  test("a long V-shaped list", () => {
    expect(() => minCost(listed(OTHER_SHAPES["V-shaped"](1_000_000)))).toThrow(
      expect.objectContaining({
        name: "RangeError",
        code: "ERR_GUESSWISE_TOO_MUCH_WORK",
        value: 1_000_000,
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

test("a play that would take more than 1,000,000 guesses is refused, and the plan goes on", () => {
  const plan = solve({ to: 1e12, rule: "threshold", price: { pass: 0, fail: 1 } });
  expect(() => plan.play(1e12)).toThrow(/over 1,000,000 guesses/);
  expect(plan.play(1000).history).toHaveLength(1000);
});
