import fc from "fast-check";
import { minCost, solve } from "guesswise";
import { advise } from "guesswise/search";
import { describe, expect, test } from "vitest";
import { check } from "../support/games.js";
import { listOf } from "../support/lists.js";
import { average, billsOf, thresholdReply } from "../support/searches.js";
import { converse, fail, follow, pass, skip } from "./support.js";

const MAX = Number.MAX_SAFE_INTEGER;

const exactly = (size, item) => fc.array(item, { minLength: size, maxLength: size });
const ORDINARY = fc.oneof(fc.nat(9), fc.constantFrom(0, 0.1, 1, 60));
const WILD = fc.constantFrom(0, 5e-324, 1e-200, 1, 1e200, Number.MAX_VALUE);

/** Spaces of `size` numbers, whose prices and weights are drawn from `amount`. */
function spaces(size, amount) {
  const prices = fc.oneof(amount, exactly(size, amount));
  return fc
    .record({
      from: fc.integer({ min: -20, max: 20 }),
      step: fc.constantFrom(1, 1, 3, 7),
      price: fc.oneof(prices, fc.record({ pass: prices, fail: prices })),
      weight: fc.option(
        exactly(size + 1, amount).filter((list) => list.some(Boolean)),
        { nil: undefined },
      ),
    })
    .map((space) => ({ ...space, to: space.from + (size - 1) * space.step }));
}

const numbersOf = ({ from, to, step }) =>
  listOf((to - from) / step + 1, (index) => from + index * step);

const searches = fc
  .integer({ min: 1, max: 24 })
  .chain((size) =>
    fc.record({
      space: fc.oneof(spaces(size, ORDINARY), spaces(size, WILD)),
      position: fc.nat(size),
      brokenAt: fc.uniqueArray(fc.nat(size - 1)),
    }),
  )
  .map(({ space, position, brokenAt }) => ({
    space,
    answer: space.from + position * space.step,
    broken: (guess) => brokenAt.includes((guess - space.from) / space.step),
  }));

describe("on small spaces", () => {
  test("the boundary is found, or the skips that hide it are named, with no number tried twice", () => {
    const property = fc.property(searches, ({ space, answer, broken }) => {
      const { lastPass, firstFail, skipped, history } = follow(space, answer, { broken });
      const numbers = numbersOf(space);
      expect(lastPass).toBe(numbers.findLast((at) => at < answer && !broken(at)));
      expect(firstFail).toBe(numbers.find((at) => at >= answer && !broken(at)));
      expect(skipped).toEqual(numbers.filter((at) => !(at <= lastPass || at >= firstFail)));
      expect(new Set(history.map(({ guess }) => guess)).size).toBe(history.length);
    });
    check(property, 150);
  });

  test("resuming after any step ends the same, through JSON too", () => {
    const property = fc.property(searches, ({ space, answer, broken }) => {
      const whole = follow(space, answer, { broken });
      for (const index of whole.history.keys()) {
        const history = JSON.parse(JSON.stringify(whole.history.slice(0, index)));
        expect(follow(space, answer, { broken, history })).toEqual(whole);
        expect(advise(space, history.toReversed()).guess).toBe(whole.history[index].guess);
      }
    });
    check(property, 25);
  });

  test("reverse makes the same guesses as a search whose replies are swapped", () => {
    const swapped = { pass: "fail", fail: "pass" };
    const property = fc.property(searches, ({ space, answer, broken }) => {
      const { lastPass, firstFail, skipped, history } = follow(space, answer, { broken });
      const { pass = space.price, fail = space.price } = space.price;
      const price = pass === fail ? pass : { pass: fail, fail: pass };
      const replyTo = (guess) => (broken(guess) ? "skip" : swapped[thresholdReply(guess, answer)]);
      expect(converse({ ...space, price, reverse: true }, replyTo)).toStrictEqual({
        guess: undefined,
        lastFail: lastPass,
        firstPass: firstFail,
        skipped,
        history: history.map(({ guess }) => ({ guess, reply: replyTo(guess) })),
      });
    });
    check(property, 40);
  });

  test("beside running guesses, another is advised as long as one is left", () => {
    const property = fc.property(searches, ({ space, answer, broken }) => {
      const { history, lastPass, firstFail, skipped } = follow(space, answer, { broken, most: 2 });
      const running = [];
      for (let guess; (guess = advise(space, history, { running }).guess) !== undefined;) {
        running.push(guess);
      }
      const left = numbersOf(space).filter(
        (at) => !(at <= lastPass || at >= firstFail || skipped.includes(at)),
      );
      expect(running.toSorted((a, b) => a - b)).toEqual(left);
    });
    check(property, 40);
  });

  test("the average bill is the least there is", () => {
    const sized = fc.integer({ min: 1, max: 24 }).chain((size) => spaces(size, ORDINARY));
    const property = fc.property(sized, (space) => {
      const { from, to, step, price, weight } = space;
      const priceOf = (guess, reply) => {
        const prices = price[reply] ?? price;
        return prices[(guess - from) / step] ?? prices;
      };
      const answers = [...numbersOf(space), to + step];
      const next = (history) => advise(space, history).guess;
      const bills = billsOf(answers, next, thresholdReply, priceOf);
      const game = { from: 0, to: answers.length - 2, rule: "threshold", price, weight };
      expect(average(bills, weight)).toBeCloseTo(minCost({ ...game, objective: "average" }), 9);
    });
    check(property, 80);
  });
});

describe("on large spaces", () => {
  test("1,000 numbers still get the optimal guess", () => {
    const space = { to: 1000, price: { pass: (x) => x, fail: (x) => x + 300 } };
    const plan = solve({ ...space, rule: "threshold", objective: "average" });
    expect(plan.costIf(advise(space).guess)).toBeCloseTo(plan.cost, 8);
  });

  test("constant prices get the optimal guess at any size", () => {
    const space = { to: 1e12, price: { pass: 1, fail: 4096 } };
    const plan = solve({ ...space, rule: "threshold", objective: "average" });
    expect(plan.costIf(advise(space).guess) / plan.cost).toBeCloseTo(1, 11);
  });

  test("with each doubling as likely, the first guess halves the doublings", () => {
    // The sum of 1 / x up to n is ln n + 0.577, so half of it lies below 2^24.58.
    const { guess } = advise({ to: 2 ** 50, weight: (x) => 1 / x });
    expect(Math.abs(Math.log2(guess) - 24.58)).toBeLessThan(0.5);
  });

  test("a light tail beside a heavy head keeps its shape", () => {
    const weight = listOf(5001, (k) => (k === 0 ? 1e30 : k > 4000 ? 1 : 1e-6));
    expect(advise({ from: 0, weight }, [pass(0)]).guess).toBeGreaterThan(4400);
  });

  test("the few numbers that thousands of skips leave are all that is tried", () => {
    const left = [7, 2500, 4999];
    const history = listOf(5000, skip).filter(({ guess }) => !left.includes(guess));
    const standing = follow({ from: 0, to: 4999 }, 2000, { history });
    expect(standing).toMatchObject({ lastPass: 7, firstFail: 2500 });
    expect(standing.skipped).toHaveLength(2492);
  });

  test("a free pass does not draw a cut to a number whose failure is ruinous", () => {
    const isRuinous = (k) => k % 16 === 3;
    const price = {
      pass: listOf(16_383, (k) => (isRuinous(k) ? 0 : 10)),
      fail: listOf(16_383, (k) => (isRuinous(k) ? 1e6 : 10)),
    };
    expect(advise({ from: 0, price }).guess).toBe(8191);
  });

  test("a grid has no cut at a skip, however cheap", () => {
    const history = listOf(3000, (k) => skip(1000 + k));
    const price = listOf(5000, (k) => (k >= 1000 && k < 4000 ? 0 : 5));
    const { guess } = advise({ from: 0, price }, history);
    expect(price[guess]).toBe(5);
  });
});

describe("running guesses", () => {
  const next = (space, history, running) => advise(space, history, { running }).guess;

  test("the next is the best guess in the likeliest part that they leave", () => {
    expect(next({ to: 15 }, [], [4])).toBe(10);
    expect(next({ to: 15 }, [], [12, 8, 8])).toBe(4);
    expect(next({ to: 15, weight: (x) => (x > 12 ? 9 : 1) }, [], [12])).toBe(14);
    expect(next({ to: 15, price: (x) => (x === 13 ? 1 : 100) }, [], [4])).toBe(13);
  });

  test("one that can no longer matter changes nothing", () => {
    expect(next({ to: 15 }, [pass(8)], [4, 8])).toBe(12);
  });

  test.each([
    [{ running: 4 }, "running must be an array of guesses, but is 4"],
    [{ running: [4, 16] }, "running[1] must be one of the space's numbers (1 to 15), but is 16"],
    [{ jobs: 2 }, 'unknown key "jobs"'],
  ])("%j is refused", (options, message) => {
    expect(() => advise({ to: 15 }, [], options)).toThrow(message);
  });
});

describe("with no upper bound", () => {
  test.each([
    ["no prices", {}],
    ["steps from below zero", { from: -1000, step: 7 }],
    ["dear passes", { price: { pass: 30, fail: 1 } }],
    ["dear failures", { price: { pass: 1, fail: 30 } }],
    ["weights that rise", { weight: (x) => x }],
    ["weights that vanish", { weight: (x) => (x < 10 ? 1 : 0) }],
  ])("and %s, the boundary is found with no wild guess", (_, space) => {
    const { from = 1, step = 1 } = space;
    for (const steps of [0, 17, 300]) {
      const { firstFail, history } = follow(space, from + steps * step);
      expect(firstFail).toBe(from + steps * step);
      let farthest = 0;
      for (const { guess } of history) {
        expect(guess - from).toBeLessThanOrEqual(Math.max(16 * step, 4 * farthest));
        farthest = Math.max(farthest, guess - from);
      }
    }
  });

  test("guesses grow fourfold, past skips too, and end with the safe integers", () => {
    const { history, ...standing } = follow({ from: 0 }, Infinity, { broken: (x) => x === 64 });
    expect(history.map(({ guess }) => guess)).toEqual([...listOf(25, (k) => 16 * 4 ** k), MAX]);
    expect(standing).toMatchObject({ lastPass: MAX, firstFail: undefined });
  });

  test("running guesses do not extend the reach", () => {
    expect(advise({ from: 0 }, [], { running: [16] }).guess).toBeLessThan(16);
  });
});

describe("histories", () => {
  test("a standing is plain data, and shares nothing with what it was given", () => {
    const history = [skip(2), fail(9), skip(6), pass(3), fail(8), skip(5), skip(6)];
    const standing = advise({ to: 10 }, Object.freeze(history));
    expect(standing).toMatchObject({ lastPass: 3, firstFail: 8, skipped: [5, 6], history });
    expect(JSON.parse(JSON.stringify(standing))).toStrictEqual(standing);
    expect(standing.history[0]).not.toBe(history[0]);
  });

  test("a number that was skipped may get a reply later", () => {
    expect(advise({ to: 2 }, [skip(1), pass(1)])).toMatchObject({ guess: 2, skipped: [] });
  });

  test("a plan's history will do", () => {
    const { history } = solve({ to: 50, rule: "threshold" }).play(17);
    expect(advise({ to: 50 }, history)).toMatchObject({ guess: undefined, firstFail: 17 });
  });

  test("prices may change from one call to the next", () => {
    const cachedAt = (cached) => ({ to: 15, price: (x) => (x === cached ? 1 : 100) });
    expect([10, 13].map((at) => advise(cachedAt(at), [pass(8)]).guess)).toEqual([10, 13]);
  });

  test("a space with no numbers has nothing to try", () => {
    expect(advise({ to: 0 }).guess).toBeUndefined();
    expect(advise({ from: 3, step: 5, price: [] }).guess).toBeUndefined();
  });

  test("functions are asked only of the space's numbers, and of the one after for its weight", () => {
    const [priced, weighed] = [new Set(), new Set()];
    const price = (x) => priced.add(x).size && 1;
    advise({ from: -5, to: 6, step: 4, price, weight: (x) => weighed.add(x).size && 1 });
    expect([[...priced], [...weighed]]).toEqual([
      [-5, -1, 3],
      [-5, -1, 3, 7],
    ]);
  });
});

test.each([
  [10, [], TypeError, "space must be an object, but is 10"],
  [{ to: 9, rule: "threshold" }, [], TypeError, 'unknown key "rule"'],
  [{ from: 5, to: 3 }, [], RangeError, "to must be a whole number from 4"],
  [{ to: 2 ** 53 }, [], RangeError, "to must be"],
  [{ to: 9, step: 0 }, [], RangeError, "step must be a whole number from 1"],
  [{ to: 9, step: 0.5 }, [], RangeError, "step must be a whole number from 1"],
  [{ price: [1, 2] }, [], TypeError, "from must be the number that price[0] belongs to"],
  [{ from: MAX, price: [1, 2] }, [], RangeError, "the last number of price must be"],
  [{ from: 1, to: 9, step: 4, price: [1, 2] }, [], RangeError, "has 2 entries, but needs 3"],
  [{ from: 1, price: [1, 2], weight: [1, 1] }, [], RangeError, 'one more for "none fails"'],
  [{ from: 1, price: { length: 1e6 + 1 } }, [], RangeError, "at most 1,000,000 numbers"],
  [{ to: 9, price: "1" }, [], TypeError, "or a pair { pass, fail }"],
  [{ to: 9, price: null }, [], TypeError, "or a pair { pass, fail }"],
  [{ to: 9, price: { pass: 1 } }, [], TypeError, "price.fail must be a number"],
  [{ to: 9, price: { lower: 1, higher: 1 } }, [], TypeError, 'use "pass" or "fail"'],
  [{ to: 9, price: -1 }, [], RangeError, "price must be a finite number that is not negative"],
  [{ from: 1, price: [1, NaN, 1] }, [pass(2)], RangeError, "price[1] must be"],
  [{ to: 1e9, price: () => "1" }, [], TypeError, /^price\(\d+\) must be/],
  [{ to: 9, weight: 1 }, [], TypeError, "weight must be an array"],
  [{ from: 0, to: 9, weight: (x) => 1 / x }, [], RangeError, "weight(0) must be"],
  [{ from: 1, weight: [0, 0] }, [], RangeError, "every weight is 0"],
  [{ to: 9, weight: () => 0 }, [], RangeError, "every weight is 0"],
  [{ reverse: 1 }, [], TypeError, "reverse must be true or false"],
  [{ flaky: "yes" }, [], RangeError, 'flaky must be true, false or "both"'],
  [{ confidence: 0.9 }, [], TypeError, "confidence must be left out unless flaky is set"],
  [{ flaky: false, repeatPrice: 1 }, [], TypeError, "repeatPrice must be left out unless"],
  [{ flaky: true, confidence: 0.5 }, [], RangeError, "above 0.5 and below 1, but is 0.5"],
  [{ flaky: true, confidence: 1 }, [], RangeError, "above 0.5 and below 1, but is 1"],
  [{ flaky: true, confidence: "0.9" }, [], TypeError, "confidence must be a number"],
  [{ flaky: true, repeatPrice: -1 }, [], RangeError, "repeatPrice must be a finite number"],
  [{ price: "measured" }, [{ ...pass(1), price: NaN }], RangeError, "history[0].price must be"],
  [{ reverse: true }, [pass(3), fail(6)], RangeError, "every pass must be above every failure"],
  [{ to: 9 }, null, TypeError, "history must be an array"],
  [{ to: 9 }, [4], TypeError, "history[0] must be an object"],
  [{ to: 9 }, [pass(10)], RangeError, "one of the space's numbers (1 to 9), but is 10"],
  [{ to: 9, step: 3 }, [pass(3)], RangeError, "(1 to 7 in steps of 3), but is 3"],
  [{ to: 9 }, [{ guess: 4, reply: "lower" }], RangeError, "history[0].reply must be"],
  [{ to: 9 }, [pass(4), fail(4)], RangeError, 'history[0] has "pass" for 4, but history[1]'],
  [{ to: 9 }, [fail(3), skip(1), pass(6)], RangeError, /history\[2\].* 6, .*history\[0\].* 3;/],
])("advise(%o, %j) is refused", (space, history, type, message) => {
  expect(() => advise(space, history)).toThrow(type);
  expect(() => advise(space, history)).toThrow(message);
  expect(() => advise(space, history)).toThrow(
    expect.objectContaining({
      code: expect.stringMatching(/^ERR_GUESSWISE_/),
      field: expect.any(String),
    }),
  );
});

test.each([
  [{ to: 9 }, [fail(3), pass(6)], "CONTRADICTION", { steps: [pass(6), fail(3)] }],
  [{ reverse: true }, [fail(6), pass(3)], "CONTRADICTION", { steps: [pass(3), fail(6)] }],
  [{ to: 9 }, [pass(10)], "INVALID", { field: "history[0].guess", value: 10 }],
  [{ from: 1, to: 9, step: 4, weight: [1] }, [], "WRONG_LENGTH", { value: 1, needed: 4, size: 3 }],
  [{ from: 1, price: { length: 2e6 } }, [], "TOO_LARGE", { value: 2e6, limit: 1e6 }],
])("the error of advise(%j, %j) has the code %s, and fields", (space, history, code, fields) => {
  const expected = expect.objectContaining({ code: `ERR_GUESSWISE_${code}`, ...fields });
  expect(() => advise(space, history)).toThrow(expected);
});
