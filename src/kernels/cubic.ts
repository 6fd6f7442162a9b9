// The O(n³) kernel, for every game: see assembly/cubic.

import { allWhole, dearestOf } from "../game/prices.js";
import type { Stretch } from "../game/stretch.js";
import { type Engine, type ListType, withEngine } from "../wasm/engine.js";
import { type Kernel, nearestMiddle, type Solution } from "./kernel.js";

export const cubic: Kernel = {
  cost: (stretch, host) => cubic.prefixes(stretch, host)[stretch.size],

  prefixes: (stretch, host) =>
    withEngine(host, (engine) => {
      const prefixes = fill(engine, prepare(stretch), 0);
      return engine.read(prefixes, stretch.size + 1);
    }),

  solve: (stretch, host) =>
    withEngine(host, (engine) => {
      const input = prepare(stretch);
      const length = rangeIndex(0, stretch.size + 1);
      const table = engine.reserve(length, input.Lane);
      fill(engine, input, table);
      return lookUp(input, engine.read(table, length, input.Lane), 0, stretch.size);
    }),
};

interface Input {
  readonly exact: boolean;
  readonly lower: Float64Array;
  readonly higher: Float64Array;
  readonly Lane: ListType;
}

function prepare(stretch: Stretch): Input {
  const { exact, game } = stretch;
  const lower = stretch.list("lower");
  const higher = game.lower === game.higher ? lower : stretch.list("higher");
  return {
    exact,
    lower,
    higher,
    Lane: narrowestLane(higher === lower ? [lower] : [lower, higher]),
  };
}

/**
 * Narrower lanes put more candidates in a vector. Halving pays for at most ⌈log₂(n + 1)⌉ guesses in
 * any range, and the kernel adds one more price to a range's cost, which bounds every sum.
 */
function narrowestLane(lists: Float64Array[]): ListType {
  if (!lists.every(allWhole)) return Float64Array;
  const halvings = 32 - Math.clz32(lists[0].length);
  const bound = (halvings + 1) * Math.max(...lists.map(dearestOf));
  return bound < 2 ** 16 ? Uint16Array : bound < 2 ** 32 ? Uint32Array : Float64Array;
}

/** Runs the kernel, and returns the address of the prefix costs. */
function fill(engine: Engine, { exact, lower, higher, Lane }: Input, table: number): number {
  const size = lower.length;
  const prefixes = engine.reserve(size + 1);
  const prices = [engine.write(lower), engine.write(higher)] as const;
  engine.wasm.cubic(Lane.BYTES_PER_ELEMENT, size, exact, ...prices, prefixes, table);
  return prefixes;
}

/** Where the table keeps the cost of the positions start..end - 1. */
function rangeIndex(start: number, end: number): number {
  return (end * (end + 1)) / 2 + start;
}

/** Any range's guess is one scan of the table, so a plan never runs the kernel again. */
function lookUp(input: Input, table: ArrayLike<number>, start: number, end: number): Solution {
  const { exact, lower, higher } = input;
  const cost = table[rangeIndex(start, end)];
  const position = nearestMiddle(end - start, (candidate) => {
    const k = start + candidate;
    const lowerFits = (exact && k === start) || lower[k] + table[rangeIndex(start, k)] <= cost;
    return (
      lowerFits && ((exact && k === end - 1) || higher[k] + table[rangeIndex(k + 1, end)] <= cost)
    );
  });
  const part = (offset: number, size: number): Solution =>
    lookUp(input, table, start + offset, start + offset + size);
  return { cost, position, part };
}
