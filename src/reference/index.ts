// The textbook solutions in plain TypeScript, to check the kernels and your own code against. They
// share the checking of games with the rest of the library, and nothing else.
//
// Positions count from 0, and a range (i, j) holds the positions i..j - 1.

import { checkInteger, mustBe, showCount } from "../check.js";
import { checkCost, type CheckedGame, checkGame, priceOf } from "../game/game.js";
import type { Game } from "../types.js";

export type { Game, Prices } from "../types.js";

/** The cost of a game, from the bottom-up interval table. Up to 2,000 numbers. */
export function minCost(game: number | Game): number {
  const costs = minCosts(game);
  return costs[costs.length - 1];
}

/** Entry m is the cost of the game on its first m numbers. Up to 2,000 numbers. */
export function minCosts(game: number | Game): number[] {
  const board = new Board(game, 2_000, "the reference's table");
  const { size } = board;
  // The live column is kept a second time, so that the inner loop reads both sides in order.
  const rows = Array.from({ length: size + 1 }, () => new Float64Array(size + 1));
  const column = new Float64Array(size + 1);
  for (let j = 1; j <= size; j++) {
    for (let i = j - 1; i >= 0; i--) {
      const row = rows[i];
      let best = Infinity;
      for (let k = i; k < j; k++) {
        best = Math.min(best, board.bill(i, k, j, row[k], column[k + 1]));
      }
      row[j] = column[i] = best;
    }
  }
  return Array.from(rows[0], (cost) => checkCost(board.game, cost));
}

/** The cost of a game, top-down with a memo. Up to 1,000 numbers. */
export function minCostMemoized(game: number | Game): number {
  const board = new Board(game, 1_000, "the memoized recursion");
  const { size } = board;
  const memo = Array.from({ length: size + 1 }, () => new Float64Array(size + 1).fill(-1));
  function cost(i: number, j: number): number {
    if (i === j) return 0;
    if (memo[i][j] >= 0) return memo[i][j];
    let best = Infinity;
    for (let k = i; k < j; k++) {
      best = Math.min(best, board.bill(i, k, j, cost(i, k), cost(k + 1, j)));
    }
    return (memo[i][j] = best);
  }
  return checkCost(board.game, cost(0, size));
}

/** The cost of a game, by plain recursion through every strategy. Up to 18 numbers. */
export function minCostExhaustive(game: number | Game): number {
  const board = new Board(game, 18, "the plain recursion");
  const { size } = board;
  function cost(i: number, j: number): number {
    if (i === j) return 0;
    let best = Infinity;
    for (let k = i; k < j; k++) {
      best = Math.min(best, board.bill(i, k, j, cost(i, k), cost(k + 1, j)));
    }
    return best;
  }
  return checkCost(board.game, cost(0, size));
}

/**
 * What a strategy pays at worst. It is given the answers still possible, at least two of them, and
 * returns its guess. Up to 1,000,000 numbers.
 */
export function worstCase(
  game: number | Game,
  strategy: (from: number, to: number) => number,
): number {
  if (typeof strategy !== "function") {
    throw new TypeError(mustBe("strategy", "a function (from, to) => guess", strategy));
  }
  const board = new Board(game, 1_000_000, "worstCase");
  const { size } = board;
  const { from } = board.game;
  const extraAnswers = board.exact ? 0 : 1;

  // A strategy may go a million guesses deep, so list its moves and add them up in reverse.
  const moves: { i: number; k: number; j: number }[] = [];
  const isOpen = (i: number, j: number): boolean => j - i + extraAnswers > 1;
  const pending = [[0, size]];
  for (let range; (range = pending.pop());) {
    const [i, j] = range;
    if (!isOpen(i, j)) continue;
    const [first, last] = [from + i, from + j - 1];
    const guess = strategy(first, last + extraAnswers);
    const k = checkInteger(`strategy(${first}, ${last + extraAnswers})`, guess, first, last) - from;
    moves.push({ i, k, j });
    pending.push([k + 1, j], [i, k]);
  }
  const costs: number[] = [];
  const costOf = (i: number, j: number): number => (isOpen(i, j) ? costs.pop()! : 0);
  for (const { i, k, j } of moves.reverse()) {
    costs.push(board.bill(i, k, j, costOf(i, k), costOf(k + 1, j)));
  }
  return checkCost(board.game, costOf(0, size));
}

/** A game with its prices listed by position. */
class Board {
  readonly game: CheckedGame;
  readonly size: number;
  readonly exact: boolean;
  readonly lower: Float64Array;
  readonly higher: Float64Array;

  constructor(input: unknown, most: number, method: string) {
    const game = checkGame(input, ({ size }) => {
      if (size <= most) return;
      throw new RangeError(
        `the game has ${showCount(size)} numbers, but ${method} takes at most ${showCount(most)}`,
      );
    });
    this.game = game;
    this.size = game.to - game.from + 1;
    this.exact = game.rule === "exact";
    this.lower = new Float64Array(this.size).map((_, k) => priceOf(game, "lower", game.from + k));
    this.higher = new Float64Array(this.size).map((_, k) => priceOf(game, "higher", game.from + k));
  }

  /** The worst bill for guessing k in the range (i, j), given the costs of the two sides. */
  bill(i: number, k: number, j: number, below: number, above: number): number {
    // Under the exact rule, a reply that leaves no number cannot be given.
    const ifLower = this.exact && k === i ? 0 : this.lower[k] + below;
    const ifHigher = this.exact && k === j - 1 ? 0 : this.higher[k] + above;
    return Math.max(ifLower, ifHigher);
  }
}
