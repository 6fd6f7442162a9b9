// What a given way of playing pays, whatever the game's own objective is.

import { checkFunction, checkInteger, MOST_LISTED } from "../check.js";
import { checkCost } from "../game/game.js";
import type { Game } from "../types.js";
import { Board, sum } from "./board.js";

type Strategy = (from: number, to: number) => number;

/**
 * What a strategy pays at worst. Up to 1,000,000 numbers.
 * @param game A game, or a plain n for `{ to: n }`.
 * @param strategy Gets the answers still possible, at least two of them, and returns its guess.
 * @example worstCase(10, (from, to) => Math.floor((from + to) / 2)); // => 22
 */
export function worstCase(game: number | Game, strategy: Strategy): number {
  const board = openBoard(game, strategy, "worstCase");
  // In reverse, the costs of a move's two sides are known, and on top of the stack.
  const costs: number[] = [];
  const costOf = (i: number, j: number): number => (board.isOpen(i, j) ? costs.pop()! : 0);
  for (const { i, k, j } of listMoves(board, strategy).reverse()) {
    costs.push(board.worstBill(i, k, j, costOf(i, k), costOf(k + 1, j)));
  }
  const cost = costOf(0, board.size);
  return checkCost({ ...board.game, objective: "worst" }, cost);
}

/**
 * What a strategy pays on average, by the game's weights. Up to 1,000,000 numbers.
 * @param game A game, or a plain n for `{ to: n }`.
 * @param strategy Gets the answers still possible, at least two of them, and returns its guess.
 * @example averageCase(4, (from, to) => Math.floor((from + to) / 2)); // => 2.25
 */
export function averageCase(game: number | Game, strategy: Strategy): number {
  const board = openBoard(game, strategy, "averageCase");
  const { size, exactRule, lower, higher } = board;
  const weights = board.answerWeights(0, size);
  const total = sum(weights);

  // Each price is paid by the answers on its side. Here the stack holds the weights of the sides.
  const shares = [];
  const sides: number[] = [];
  const weightOf = (i: number, j: number): number =>
    board.isOpen(i, j) ? sides.pop()! : exactRule && i === j ? 0 : weights[i];
  for (const { i, k, j } of listMoves(board, strategy).reverse()) {
    const [below, above] = [weightOf(i, k), weightOf(k + 1, j)];
    shares.push((below / total) * lower[k] + (above / total) * higher[k]);
    sides.push(below + above + (exactRule ? weights[k] : 0));
  }
  return checkCost({ ...board.game, objective: "average" }, sum(shares));
}

function openBoard(game: unknown, strategy: unknown, method: string): Board {
  checkFunction("strategy", strategy, "a function (from, to) => guess");
  return new Board(game, MOST_LISTED, method);
}

/** Each guess k of a range (i, j), before those of its sides. A strategy may go too deep to recurse. */
function listMoves(board: Board, strategy: Strategy): { i: number; k: number; j: number }[] {
  const { from } = board.game;
  const moves = [];
  const pending = [[0, board.size]];
  for (let range; (range = pending.pop());) {
    const [i, j] = range;
    if (!board.isOpen(i, j)) continue;
    const [first, last] = [from + i, from + j - 1];
    const lastAnswer = board.exactRule ? last : last + 1;
    const guess = strategy(first, lastAnswer);
    const k = checkInteger(`strategy(${first}, ${lastAnswer})`, guess, first, last) - from;
    moves.push({ i, k, j });
    pending.push([k + 1, j], [i, k]);
  }
  return moves;
}
