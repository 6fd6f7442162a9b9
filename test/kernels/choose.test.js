import { minCost, minCosts, solve } from "guesswise";
import { afterEach, describe, expect, test, vi } from "vitest";
import { cubic } from "../../src/kernels/cubic.js";
import { quadratic, runs } from "../../src/kernels/edges.js";
import { reach } from "../../src/kernels/reach.js";
import { OTHER_SHAPES, RISING_SHAPES } from "../support/games.js";
import { listOf, random } from "../support/lists.js";
import { ask } from "../support/kernels.js";

afterEach(() => vi.restoreAllMocks());

/** The result of a call, and the kernels that were put the question, in order. */
function trace(question, call) {
  const used = [];
  for (const [name, kernel] of Object.entries({ cubic, quadratic, runs, reach })) {
    const original = kernel[question];
    vi.spyOn(kernel, question).mockImplementation((...args) => {
      used.push(name);
      return original(...args);
    });
  }
  const result = call();
  vi.restoreAllMocks();
  return { used, result };
}

const kernelsFor = (game, options) => trace("cost", () => minCost(game, options)).used;
const listed = (price) => ({ from: 1, price });

describe("the choice of kernel", () => {
  test("every n up to 200 stays on the cubic core, in one pass", () => {
    for (let n = 0; n <= 200; n++) expect(kernelsFor(n)).toEqual(["cubic"]);
    expect(trace("prefixes", () => minCosts(200)).used).toEqual(["cubic"]);
  });

  test('kernel "cubic" and a price per reply use cubic at any size', () => {
    expect(kernelsFor(600, { kernel: "cubic" })).toEqual(["cubic"]);
    expect(kernelsFor({ to: 600, price: { lower: () => 1, higher: () => 2 } })).toEqual(["cubic"]);
  });

  test("whole rising prices go to reach, declared or not", () => {
    expect(kernelsFor(1000)).toEqual(["reach"]);
    expect(kernelsFor(listed(RISING_SHAPES.stepped(3000)))).toEqual(["reach"]);
    expect(kernelsFor({ to: 1e7, price: (x) => x, nondecreasing: true })).toEqual(["reach"]);
  });

  test("other lists go to runs", () => {
    expect(kernelsFor(listed(listOf(3000, random(1))))).toEqual(["runs"]);
    expect(kernelsFor(listed(listOf(3000, (k) => Math.floor(k / 100) + 0.5)))).toEqual(["runs"]);
  });
});

describe("a kernel that gives up hands over", () => {
  test("from runs to quadratic", () => {
    const game = listed(OTHER_SHAPES["V-shaped"](1000));
    expect(trace("cost", () => minCost(game))).toEqual({
      used: ["runs", "quadratic"],
      result: minCost(game, { kernel: "cubic" }),
    });
  });

  test("from reach, when its meter runs out", () => {
    const game = listed(RISING_SHAPES.steep(2000));
    const { used, result } = trace("prefixes", () => minCosts(game));
    expect(used.slice(0, 2)).toEqual(["reach", "runs"]);
    expect(result).toEqual(ask(quadratic, game).prefixes);
  });

  test("from reach, when it meets a fraction that the samples missed", () => {
    // The samples of 1..6001 all fall on odd numbers.
    const price = (x) => (x % 2 ? x : x + 0.5);
    const { used, result } = trace("cost", () => minCost({ to: 6001, price, nondecreasing: true }));
    expect(used.slice(0, 2)).toEqual(["reach", "runs"]);
    expect(result).toBe(ask(quadratic, { to: 6001, price }).cost);
  });
});

describe("a game that no kernel finishes is refused, with what would work", () => {
  test("a long V-shaped list", () => {
    expect(() => minCost(listed(OTHER_SHAPES["V-shaped"](100_000)))).toThrow(
      expect.objectContaining({
        name: "RangeError",
        message: expect.stringMatching(/too much work.*any prices work on up to 20,000 numbers/),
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

  test("a fraction met on a very long range", () => {
    const price = (x) => (x > 1e9 - 1e6 && x < 1e9 ? x + 0.5 : x);
    expect(() => solve({ to: 1e9, price, nondecreasing: true })).toThrow(
      /price\(\d+\) is \d+\.5, which is not whole.*whole numbers of a smaller unit/,
    );
  });
});

describe("a game that is too large is refused before its prices are read", () => {
  const price = () => expect.unreachable();

  test.each([
    [
      () => minCost(5001, { kernel: "cubic" }),
      /5,001 numbers, but at most 5,000 .* "cubic".*"auto"/,
    ],
    [() => solve({ to: 5001, price: { lower: price, higher: price } }), /5,000 .* each reply/],
    [() => minCosts(1_000_001), /at most 1,000,000 can be solved with minCosts/],
    [() => minCost({ to: 1_000_001, price }), /at most 1,000,000 .*nondecreasing: true/],
    [() => minCost({ from: 0, price: { length: 2 ** 40 } }), /at most 1,000,000/],
  ])("%$: $1", (call, message) => {
    expect(call).toThrow(RangeError);
    expect(call).toThrow(message);
  });
});
