// Prices or weights by position: listed where that is quick, and sampled otherwise.

/** A weight is summed as this share of itself, which keeps 2^54 of the largest finite. */
export const SHARE = 2 ** -56;

/** A list keeps the sum and the least of each so many entries, to pass over them in one step. */
const BLOCK = 128;

/** How many guesses on each side of the middle are looked at, where there is no list. */
const SAMPLES = 8;

export interface Weights {
  /** Set where every value is known to be this one. */
  readonly constant?: number | undefined;
  /** In proportion to the sum from `first` to `last`. */
  sum(first: number, last: number): number;
}

export interface Values extends Weights {
  at(position: number): number;
  /** The position of the least value within `reach` of `middle`, and the nearest of equals. */
  least(middle: number, reach: number, skipped: ReadonlySet<number>): number;
}

export class Listed implements Values {
  readonly #sums: number[] = [];
  readonly #minima: number[] = [];

  /** `origin` is the position of entry 0. */
  constructor(
    private readonly list: ArrayLike<number>,
    private readonly origin: number,
  ) {
    for (let start = 0; start + BLOCK <= list.length; start += BLOCK) this.#addBlock(start);
  }

  at(position: number): number {
    return this.list[position - this.origin];
  }

  /** A difference of running sums would lose a light tail beside a heavy head. */
  sum(first: number, last: number): number {
    const end = last - this.origin + 1;
    let sum = 0;
    for (let index = first - this.origin; index < end;) {
      const whole = index % BLOCK === 0 && index + BLOCK <= end;
      sum += whole ? this.#sums[index / BLOCK] : this.list[index] * SHARE;
      index += whole ? BLOCK : 1;
    }
    return sum;
  }

  least(middle: number, reach: number, skipped: ReadonlySet<number>): number {
    const [low, high] = [-1, 1].map((way) => this.#leastOneWay(middle, way, reach, skipped));
    return (this.at(low) - this.at(high) || middle - low - (high - middle)) <= 0 ? low : high;
  }

  #leastOneWay(middle: number, way: number, reach: number, skipped: ReadonlySet<number>): number {
    let best = middle;
    for (let distance = 1; distance <= reach; distance++) {
      const position = middle + way * distance;
      const index = position - this.origin;
      if (this.#minima[Math.floor(index / BLOCK)] >= this.at(best)) {
        // On to the far end of the block.
        distance += way > 0 ? BLOCK - 1 - (index % BLOCK) : index % BLOCK;
      } else if (this.list[index] < this.at(best) && !skipped.has(position)) best = position;
    }
    return best;
  }

  #addBlock(start: number): void {
    let sum = 0;
    let least = Infinity;
    for (let index = start; index < start + BLOCK; index++) {
      const value = this.list[index];
      sum += value * SHARE;
      if (value < least) least = value;
    }
    this.#sums.push(sum);
    this.#minima.push(least);
  }
}

export class Sampled implements Values {
  constructor(
    readonly at: (position: number) => number,
    readonly constant?: number,
  ) {}

  /** Simpson's rule. */
  sum(first: number, last: number): number {
    const share = (last - first + 1) * SHARE;
    const ends = this.at(first) * share + this.at(last) * share;
    if (last - first < 2) return ends / 2;
    return ends / 6 + this.at(middleOf(first, last)) * share * (2 / 3);
  }

  least(middle: number, reach: number, skipped: ReadonlySet<number>): number {
    const stride = Math.max(1, Math.floor(reach / SAMPLES));
    let best = middle;
    let least = this.at(middle);
    for (let distance = stride; distance <= reach; distance += stride) {
      for (const position of [middle - distance, middle + distance]) {
        const value = skipped.has(position) ? Infinity : this.at(position);
        if (value < least) [best, least] = [position, value];
      }
    }
    return best;
  }
}

export function middleOf(first: number, last: number): number {
  return first + Math.floor((last - first) / 2);
}
