/**
 * The numbers `from`, `from + step`, … up to `to`, each at a whole position. Positions count steps
 * from zero, not from `from`, so that they are safe integers even where the range's length is not.
 */
export class Range {
  readonly first: number;
  readonly last: number;
  readonly isBounded: boolean;
  readonly #step: number;
  readonly #remainder: number;

  /** With no `bound`, the numbers end with the safe integers. */
  constructor(from: number, bound: number | undefined, step: number) {
    const to = bound ?? Number.MAX_SAFE_INTEGER;
    this.isBounded = bound !== undefined;
    this.#step = step;
    this.#remainder = this.#remainderOf(from);
    this.first = this.positionOf(from);
    this.last = this.positionOf(to) - (this.#remainderOf(to) < this.#remainder ? 1 : 0);
  }

  get size(): number {
    return this.last - this.first + 1;
  }

  has(number: number): boolean {
    const position = this.positionOf(number);
    const onStep = this.#remainderOf(number) === this.#remainder;
    return onStep && position >= this.first && position <= this.last;
  }

  positionOf(number: number): number {
    return Math.floor(number / this.#step);
  }

  /** Steps away from zero, so that no product passes the number itself and gets rounded. */
  numberAt(position: number): number {
    return position >= 0
      ? position * this.#step + this.#remainder
      : (position + 1) * this.#step + (this.#remainder - this.#step);
  }

  toString(): string {
    if (this.size === 0) return "none";
    const ends = `${this.numberAt(this.first)} to ${this.numberAt(this.last)}`;
    return this.#step === 1 ? ends : `${ends} in steps of ${this.#step}`;
  }

  #remainderOf(number: number): number {
    const remainder = number % this.#step;
    return remainder < 0 ? remainder + this.#step : remainder + 0;
  }
}
