// Games that run into the work meter, which takes seconds.

import { minCost, solve } from "guesswise";
import { describe, expect, test } from "vitest";
import { corners } from "../../src/kernels/edges.js";
import { OTHER_SHAPES } from "../support/games.js";
import { subproblemOf } from "../support/kernels.js";
import { listOf } from "../support/lists.js";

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

// 0.2.0 came nearest to corners on such lists. It ran out of memory first, and this one took 7% of that.
test("geometric prices take less of the meter than they took of the limits of 0.2.0", () => {
  const price = listOf(50_000, (k) => Math.exp((-600 * k) / 50_000));
  let steps = 0;
  const host = { checkpoint: (newSteps) => (steps += newSteps) };
  corners.cost(subproblemOf({ from: 1, rule: "threshold", price }), host);
  expect(steps / 2e9).toBeLessThan(0.06);
});

test("a play that would take more than 1,000,000 guesses is refused, and the plan goes on", () => {
  const plan = solve({ to: 1e12, rule: "threshold", price: { pass: 0, fail: 1 } });
  expect(() => plan.play(1e12)).toThrow(/over 1,000,000 guesses/);
  expect(plan.play(1000).history).toHaveLength(1000);
});
