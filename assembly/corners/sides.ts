// The game as seen from one of its ends. A range is named by its two margins: how many numbers it
// leaves out on the left, and on the right. Each side is then the mirror image of the other, and
// one piece of code serves both.

import { create } from "../arena";
import { createList, List } from "../list";
import { BitSet, createBitSet } from "./bits";

/** The sides, as type arguments. */
export class Left {}
export class Right {}

/** The next link of a chain that has ended: beyond every guess and margin. */
export const BEYOND = i32.MAX_VALUE;

/** What both sides know of a guess lies together, since a long game waits mostly for memory. */
@unmanaged
export class Guess {
  price: f64;
  /** The nearest cheaper guess on the way in from either end, counted from that end. */
  leftLink: i32;
  rightLink: i32;
}

@unmanaged
export class Side<S> {
  /** The margins of the kept corners. As these rise, their margins on the other side fall. */
  margins: BitSet;
  /** For each margin, the other margin of the widest range from there that has fallen due. */
  across: List<i32>;
  /** The guess at this end. */
  outermost: Guess;
  /** Entry m is the cost of the m numbers at this end. Those up to `known` are written. */
  costs: List<f64>;
  known: i32;

  @inline
  get isLeft(): bool {
    return idof<S>() == idof<Left>();
  }

  /** The other margin of the widest kept corner that comes at least this near to the end. */
  @inline
  widest(margin: i32): i32 {
    return this.across[this.margins.upTo(margin)];
  }

  @inline
  guess(k: i32): Guess {
    const bytes = k * offsetof<Guess>();
    return changetype<Guess>(changetype<usize>(this.outermost) + (this.isLeft ? bytes : -bytes));
  }

  /** The chain of k is k, the next cheaper guess further in, the next cheaper after that, and so on. */
  @inline
  link(k: i32): i32 {
    return this.isLeft ? this.guess(k).leftLink : this.guess(k).rightLink;
  }

  /** Keeps a corner, and drops those with margins from there up to `end`, which it contains. */
  @inline
  keep(margin: i32, across: i32, end: i32): void {
    this.margins.add(margin);
    this.margins.clear(margin + 1, end);
    this.across[margin] = across;
  }

  /** A corner of `length` numbers has touched this end. */
  record(length: i32, cost: f64): void {
    while (this.known < length) this.costs[++this.known] = cost;
  }
}

/** The corners of a budget of nothing: every range of `free` numbers. */
export function createSide<S>(size: i32, free: i32, guesses: Guess, costs: List<f64>): Side<S> {
  const side = create<Side<S>>();
  side.margins = createBitSet(size);
  side.across = createList<i32>(size + 1);
  side.outermost = guesses;
  if (!side.isLeft) side.outermost = side.guess(1 - size);
  side.costs = costs;
  side.known = -1;
  side.record(free, 0);
  for (let margin = 0; margin <= size - free; margin++) {
    side.margins.add(margin);
    side.across[margin] = size - free - margin;
  }
  for (let k = size - 1; k >= 0; k--) {
    const guess = side.guess(k);
    let link = k + 1 < size ? k + 1 : BEYOND;
    while (link != BEYOND && side.guess(link).price >= guess.price) link = side.link(link);
    if (side.isLeft) guess.leftLink = link;
    else guess.rightLink = link;
  }
  return side;
}
