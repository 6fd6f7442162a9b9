import { readFileSync } from "node:fs";
import { costTable, getMoneyAmount, minCost, minCosts, solve } from "guesswise";
import * as reference from "guesswise/reference";
import { expect, onTestFinished, test, vi } from "vitest";
import { isRefusal } from "../src/errors.js";
import { nearestMiddle } from "../src/kernels/middle.js";

function errorOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}

const invalid = (field, value) => ({ field, value, wanted: expect.stringMatching(/\w/) });
const tooLarge = (value, causes, trySearch) => {
  return { field: "game", value, limit: expect.any(Number), causes, trySearch };
};
const skipped = solve({ to: 9, rule: "threshold" }).after("skip", 4);

const CASES = {
  INVALID: [
    [() => getMoneyAmount("10"), invalid("n", "10")],
    [() => minCost(null), invalid("game", null)],
    [() => minCost({ too: 3 }), invalid("game", { too: 3 })],
    [() => minCost({ from: -1, to: 3 }), invalid("from", -1)],
    [() => minCost({ price: [1] }), invalid("from", undefined)],
    [() => minCost({ from: 1, price: [1, -2] }), invalid("price[1]", -2)],
    [() => minCost({ to: 3, price: { lower: 1 } }), invalid("price.higher", undefined)],
    [() => minCost({ from: 1, weight: [0, 0] }), invalid("weight", 0)],
    [() => minCost({ from: 1, price: [2, 1], nondecreasing: true }), invalid("price[1]", 1)],
    [() => minCost(3, { onProgress: 1 }), invalid("onProgress", 1)],
    [() => solve(0), invalid("to", 0)],
    [() => solve(1).after("lower"), invalid("reply", "lower")],
    [() => skipped.costIf(4), invalid("guess", 4)],
    [() => reference.worstCase(3, () => 9), invalid("strategy(1, 3)", 9)],
  ],
  WRONG_LENGTH: [
    [
      () => minCost({ from: 2, to: 4, rule: "threshold", weight: [1, 1, 1] }),
      { field: "weight", value: 3, needed: 4, from: 2, to: 4, size: 3 },
    ],
  ],
  CONTRADICTION: [
    [() => solve(5).after("lower", 1), { field: "reply", steps: [{ guess: 1, reply: "lower" }] }],
  ],
  TOO_LARGE: [
    [() => minCosts(2e6), { ...tooLarge(2e6, ["minCosts"], false), limit: 1e6 }],
    [() => costTable(1e6), tooLarge(1e6, ["costTable"], false)],
    [() => minCost({ to: 1e6, objective: "average" }), tooLarge(1e6, ["objective"], true)],
    [() => minCost({ to: 1e9, price: (x) => x }), tooLarge(1e9, ["list"], true)],
    [() => solve(1e9).tree(), { field: "tree", limit: 100_000, depth: 16 }],
    [() => reference.minCostExhaustive(19), { field: "game", value: 19, limit: 18 }],
  ],
  OVERFLOW: [
    [() => minCost(2 ** 52), { from: 1, to: 2 ** 52, limit: Number.MAX_SAFE_INTEGER }],
    [
      () => minCost({ to: 99, price: 1e308, objective: "average" }),
      { from: 1, to: 99, limit: Number.MAX_VALUE },
    ],
  ],
  INTERNAL: [[() => nearestMiddle(3, () => false), {}]],
};

test.each(Object.entries(CASES).flatMap(([kind, rows]) => rows.map((row) => [kind, ...row])))(
  "%s, case %#",
  (kind, call, fields) => {
    const error = errorOf(call);
    expect({ ...error }).toStrictEqual({ code: `ERR_GUESSWISE_${kind}`, ...fields });
    expect([isRefusal(error), isRefusal(error, kind), isRefusal(error, "RUNTIME")]).toEqual([
      true,
      true,
      false,
    ]);
  },
);

test.each([
  ["WebAssembly", "Error", new WebAssembly.CompileError("blocked")],
  ["address space", "RangeError", new RangeError("Out of memory")],
])("RUNTIME, where it lacks %s", async (lacks, name, cause) => {
  // A fresh library has no instance to fall back on.
  vi.resetModules();
  const fresh = await import("guesswise");
  const spy = vi.spyOn(WebAssembly, "Instance").mockImplementation(function () {
    throw cause;
  });
  onTestFinished(() => spy.mockRestore());
  expect(errorOf(() => fresh.minCost(10))).toMatchObject({
    name,
    code: "ERR_GUESSWISE_RUNTIME",
    lacks,
    reason: expect.stringContaining(cause.message),
  });
});

test("no other thrown value is taken for a refusal", () => {
  const others = [undefined, null, "text", new RangeError("mine"), { code: "ENOENT" }, { code: 1 }];
  expect(others.filter((other) => isRefusal(other))).toEqual([]);
});

test("the docs list the codes that there are", () => {
  const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
  expect(read("docs/api.md").match(/(?<=^\| `ERR_GUESSWISE_)\w+/gm)).toEqual(
    read("src/errors.ts").match(/(?<=^ {2})[A-Z_]+(?=:)/gm),
  );
});
