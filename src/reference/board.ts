import { showCount } from "../check.js";
import { coded } from "../errors.js";
import { checkCost, type CheckedGame, priceOf, readGame } from "../game/game.js";
import { outlineGame } from "../game/outline.js";

/** The bill for guessing k, given the costs of its two sides. */
type Bill = (k: number, below: number, above: number) => number;

/** A game with its prices listed by position. A range (i, j) holds the positions i..j - 1. */
export class Board {
  readonly game: CheckedGame;
  readonly size: number;
  readonly exactRule: boolean;
  readonly lower: Float64Array;
  readonly higher: Float64Array;
  readonly #weights: number[];

  constructor(input: unknown, most: number, method: string) {
    const outline = outlineGame(input);
    const { size } = outline;
    if (size > most) {
      const message = `the game has ${showCount(size)} numbers, but ${method} takes at most ${showCount(most)}`;
      throw coded(new RangeError(message), "TOO_LARGE", {
        field: "game",
        value: size,
        limit: most,
      });
    }
    const game = readGame(outline);
    this.game = game;
    this.size = size;
    this.exactRule = game.rule === "exact";
    this.lower = new Float64Array(size).map((_, k) => priceOf(game, "lower", game.from + k));
    this.higher = new Float64Array(size).map((_, k) => priceOf(game, "higher", game.from + k));
    this.#weights = game.weights ? [...game.weights] : new Array(size + 1).fill(1);
  }

  /** For the range (i, j), the bill of each guess by the game's objective. */
  billsOf(i: number, j: number): Bill {
    if (this.game.objective === "worst") {
      return (k, below, above) => this.worstBill(i, k, j, below, above);
    }
    const { lower, higher } = this.#replyChances(i, j);
    return (k, below, above) =>
      times(lower[k - i], this.lower[k], below) + times(higher[k - i], this.higher[k], above);
  }

  worstBill(i: number, k: number, j: number, below: number, above: number): number {
    // Under the exact rule, a reply that leaves no number cannot be given.
    const ifLower = this.exactRule && k === i ? 0 : this.lower[k] + below;
    const ifHigher = this.exactRule && k === j - 1 ? 0 : this.higher[k] + above;
    return Math.max(ifLower, ifHigher);
  }

  /** Whether the range (i, j) holds more than one answer. */
  isOpen(i: number, j: number): boolean {
    return j - i > (this.exactRule ? 1 : 0);
  }

  /** The weights of the answers of (i, j), the heaviest as 1. Where all are 0, they count alike. */
  answerWeights(i: number, j: number): number[] {
    const given = this.#weights.slice(i, this.exactRule ? j : j + 1);
    const heaviest = given.reduce((a, b) => Math.max(a, b), 0);
    return given.map((weight) => (heaviest > 0 ? weight / heaviest : 1));
  }

  /** For each guess of the range (i, j), how likely each of its paid replies is. */
  #replyChances(i: number, j: number): { lower: number[]; higher: number[] } {
    const weights = this.answerWeights(i, j);
    const total = sum(weights);
    const chances = weights.map((weight) => weight / total);
    const lower = [this.exactRule ? 0 : chances[0]];
    for (let k = 1; k < j - i; k++) lower[k] = lower[k - 1] + chances[this.exactRule ? k - 1 : k];
    const higher = new Array<number>(j - i);
    for (let k = j - i - 1; k >= 0; k--) higher[k] = (higher[k + 1] ?? 0) + (chances[k + 1] ?? 0);
    return { lower, higher };
  }

  checked(cost: number): number {
    return checkCost(this.game, cost);
  }
}

/** A reply's share of an average bill. One that never comes has none, however dear it would be. */
function times(chance: number, price: number, rest: number): number {
  return chance > 0 ? chance * price + chance * rest : 0;
}

/** By halves, so that rounding stays small over a million terms. */
export function sum(terms: number[], start = 0, end = terms.length): number {
  const middle = (start + end) >> 1;
  return end - start > 1
    ? sum(terms, start, middle) + sum(terms, middle, end)
    : (terms[start] ?? 0);
}
