import { type CheckedGame, priceOf } from "./game.js";
import { tabulate } from "./prices.js";
import type { Side } from "./rules.js";

/**
 * The numbers of a game that can still be guessed: first..last without the skipped ones. This is
 * all that a kernel sees, as the positions 0..size - 1.
 */
export class Stretch {
  readonly size: number;

  /** `skipped` is ascending and lies within first..last. */
  constructor(
    readonly game: CheckedGame,
    readonly first = game.from,
    readonly last = game.to,
    readonly skipped: readonly number[] = [],
  ) {
    this.size = last - first + 1 - skipped.length;
  }

  get exact(): boolean {
    return this.game.rule === "exact";
  }

  numberAt(position: number): number {
    // Count the skipped numbers that come before this position, by halving.
    let low = 0;
    for (let high = this.skipped.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.skipped[middle] - middle <= this.first + position) low = middle + 1;
      else high = middle;
    }
    return this.first + position + low;
  }

  priceAt(position: number, side: Side = "lower"): number {
    return priceOf(this.game, side, this.numberAt(position));
  }

  /** The price of every position. This may be a view of the game's own list: do not change it. */
  list(side: Side = "lower"): Float64Array {
    const { from, [side]: prices } = this.game;
    return typeof prices === "function" || this.skipped.length > 0
      ? tabulate(this.size, (position) => this.priceAt(position, side))
      : prices.subarray(this.first - from, this.last - from + 1);
  }

  /** The numbers on one side of `guess`. */
  beside(guess: number, side: Side): Stretch {
    const [first, last] = side === "lower" ? [this.first, guess - 1] : [guess + 1, this.last];
    const skipped = this.skipped.filter((number) => number >= first && number <= last);
    return new Stretch(this.game, first, last, skipped);
  }

  without(guess: number): Stretch {
    const skipped = [...this.skipped, guess].sort((a, b) => a - b);
    return new Stretch(this.game, this.first, this.last, skipped);
  }
}
