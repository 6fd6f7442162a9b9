import { tieFactor } from "../game/game.js";
import type { Subproblem } from "../game/subproblem.js";
import { givenWeights, mergeSkipped, scaleWeights, sumOf } from "../game/weights.js";
import type { NumberList } from "../wasm/engine.js";
import { rangeIndex } from "./bands.js";
import { nearestMiddle } from "./middle.js";

export interface Solution {
  readonly cost: number;
  /** The position of an optimal first guess. */
  readonly position: number;
  /** Where the kernel kept its table, which answers for the subproblems to come. */
  readonly table?: RangeTable;
}

/** The cost of every range of one subproblem. Any range's best guess is one scan of it. */
export class RangeTable {
  constructor(
    readonly whole: Subproblem,
    readonly lower: Float64Array,
    readonly higher: Float64Array,
    readonly costs: NumberList,
  ) {}

  /** Whether `part`, which some replies have led to, is one of the ranges: not after a new skip. */
  holds({ first, last, size }: Subproblem): boolean {
    return this.whole.positionOf(last + 1) - this.whole.positionOf(first) === size;
  }

  cost({ first, size }: Subproblem): number {
    const start = this.whole.positionOf(first);
    return this.#at(start, start + size);
  }

  solve(part: Subproblem): Solution {
    const start = this.whole.positionOf(part.first);
    const position =
      part.game.objective === "worst"
        ? this.#bestAtWorst(part, start, start + part.size)
        : this.#bestOnAverage(part, start, start + part.size);
    return { cost: this.cost(part), position, table: this };
  }

  #at(start: number, end: number): number {
    return this.costs[rangeIndex(this.whole.size, start, end)];
  }

  #bestAtWorst({ exactRule, game }: Subproblem, start: number, end: number): number {
    const { lower, higher } = this;
    const cost = this.#at(start, end) * tieFactor(game);
    return nearestMiddle(end - start, (position) => {
      const k = start + position;
      return (
        ((exactRule && k === start) || lower[k] + this.#at(start, k) <= cost) &&
        ((exactRule && k === end - 1) || higher[k] + this.#at(k + 1, end) <= cost)
      );
    });
  }

  #bestOnAverage(part: Subproblem, start: number, end: number): number {
    const { lower, higher } = this;
    const weights = mergeSkipped(part, scaleWeights(givenWeights(part), 0));
    const total = sumOf(weights);
    // A side that never comes about adds nothing, even where its cost is infinite.
    const share = (weight: number, price: number, rest: number): number =>
      weight > 0 ? (weight / total) * price + (weight / total) * rest : 0;

    // Under the exact rule the guess is an answer itself, and lies on neither side.
    const own = part.exactRule ? 1 : 0;
    const bills = new Float64Array(end - start);
    for (let k = own, weight = 0; k < bills.length; k++) {
      weight += weights[k - own];
      bills[k] = share(weight, lower[start + k], this.#at(start, start + k));
    }
    for (let k = bills.length - 1 - own, weight = 0; k >= 0; k--) {
      weight += weights[k + 1];
      bills[k] += share(weight, higher[start + k], this.#at(start + k + 1, end));
    }
    const least = bills.reduce((a, b) => Math.min(a, b));
    return nearestMiddle(bills.length, (k) => bills[k] <= least * tieFactor(part.game));
  }
}
