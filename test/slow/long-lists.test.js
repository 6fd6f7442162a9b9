// Lists too long for the reference: the kernels check one another.

import { describe, expect, test } from "vitest";
import { cubic } from "../../src/kernels/cubic.js";
import { corners, dense, quadratic } from "../../src/kernels/edges.js";
import { mirroredReach, reach } from "../../src/kernels/reach.js";
import { OTHER_SHAPES, RISING_SHAPES } from "../support/games.js";
import { listOf, random } from "../support/lists.js";
import { ask } from "../support/kernels.js";

describe.each(["exact", "threshold"])("under the %s rule", (rule) => {
  const gameOf = (shape, size) => ({ rule, from: 1, price: shape(size, random(size)) });

  test.each(Object.entries({ ...RISING_SHAPES, ...OTHER_SHAPES }))(
    "quadratic equals cubic on 400 numbers: %s",
    (_, shape) =>
      expect(ask(quadratic, gameOf(shape, 400))).toEqual(ask(cubic, gameOf(shape, 400))),
  );

  test.each(Object.entries(RISING_SHAPES))(
    "reach and corners equal quadratic on 2,500 numbers: %s",
    (_, shape) => {
      const game = gameOf(shape, 2500);
      const expected = ask(quadratic, game);
      expect(ask(reach, game)).toEqual(expected);
      expect(ask(corners, game)).toEqual(expected);
      const falling = { ...game, price: game.price.toReversed() };
      expect(ask(mirroredReach, falling)).toEqual(ask(quadratic, falling));
    },
  );

  test.each(Object.entries(OTHER_SHAPES))(
    "corners equals quadratic on a long list: %s",
    (_, shape) => {
      const game = gameOf(shape, 2000);
      expect(ask(corners, game)).toEqual(ask(quadratic, game));
    },
  );

  test.each([0, 1])("dense equals corners on 100,000 prices from %i to 9", (least) => {
    const game = gameOf(
      (size, next) => listOf(size, () => least + Math.floor((10 - least) * next())),
      100_000,
    );
    expect(ask(dense, game)).toEqual(ask(corners, game));
  });

  test.each([0, 1, 5000, 2 ** 40])(
    "reach equals quadratic on the default prices from %i",
    (from) => {
      const game = { rule, from, to: from + 2500 };
      expect(ask(reach, game)).toEqual(ask(quadratic, game));
    },
  );
});
