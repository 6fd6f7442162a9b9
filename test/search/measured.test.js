import { advise } from "guesswise/search";
import { expect, test } from "vitest";
import { fail, pass, skip } from "./support.js";

const TO = 100_000;

/** Steps that narrow the space a little. Each is `[reply, price]`, the oldest first. */
const stepsOf = (paid) =>
  paid.map(([reply, price], index) => ({
    ...reply(reply === fail ? TO - index : 1 + index),
    price,
  }));

const passes = (...prices) => prices.map((price) => [pass, price]);
const fails = (...prices) => prices.map((price) => [fail, price]);

test.each([
  ["one reply alone", passes(1, 50, 900), [1, 1]],
  ["replies that differ a little", [...passes(10), ...fails(14)], [1, 1]],
  ["replies that differ by half", [...passes(10), ...fails(15)], [10, 15]],
  ["slow passes", [...fails(1), ...passes(20)], [20, 1]],
  ["a lone slow trial", [...passes(1), ...fails(8, 900, 9)], [1, 9]],
  ["a drift", [...passes(1), ...fails(2, 2, 2, 30, 30)], [1, 30]],
  ["a slow first trial", [...fails(30), ...passes(1)], [1, 4]],
  ["a slow first trial, once another is quick", [...fails(30), ...passes(1), ...fails(1)], [1, 1]],
  ["a reply that seems free", [...passes(0), ...fails(5)], [1, 256]],
  ["a step with no price", [...passes(1), ...fails(6, undefined, undefined)], [1, 6]],
])("measured prices after %s", (_, paid, [pass, fail]) => {
  const history = stepsOf(paid);
  const { guess } = advise({ to: TO, price: { pass, fail } }, history);
  expect(advise({ to: TO, price: "measured" }, history).guess).toBe(guess);
});

test("what a skip cost says nothing of either reply", () => {
  const guessAt = (price) => {
    const history = stepsOf([[skip, price], ...passes(1), ...fails(6)]);
    return advise({ to: TO, price: "measured" }, history).guess;
  };
  expect(guessAt(900)).toBe(guessAt(0));
});

test("a history keeps its prices only where they are measured", () => {
  const history = stepsOf(passes(2.5));
  expect(advise({ to: TO, price: "measured" }, history).history).toStrictEqual(history);
  expect(advise({ to: TO }, history).history).toStrictEqual([pass(1)]);
});
