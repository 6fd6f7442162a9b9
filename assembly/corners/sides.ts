// The game as seen from one of its ends. A range is named by its two margins: how many numbers it
// leaves out on the left, and on the right. Each side is then the mirror image of the other, and
// one piece of code serves both.

import { allocate, create } from "../arena";
import { CHECKED } from "../checks";
import { List } from "../list";
import { BitSet, createBitSet } from "./bits";

/** The sides, as type arguments. */
export class Left {}
export class Right {}

/** The next link of a chain that has ended: beyond every guess and margin. */
const BEYOND = i32.MAX_VALUE;

/** What one side knows of a number. */
@unmanaged
class View {
  /** The nearest cheaper guess further in. A guess, its link, the link of that and so on are its chain. */
  link: i32;
  /** The other margin of the widest range from here that has fallen due. */
  across: i32;
}

/** A number's price, and then its two views. They lie together, since a long game waits mostly for memory. */
const NUMBER_BYTES = 24;

@unmanaged
export class Side<S> {
  /** The margins of the kept corners. As these rise, their margins on the other side fall. */
  margins: BitSet;
  /** The address of the number at this end. */
  outermost: usize;
  size: i32;
  /** Entry m is the cost of the m numbers at this end. Those up to `known` are written. */
  costs: List<f64>;
  known: i32;

  @inline
  get isLeft(): bool {
    return idof<S>() == idof<Left>();
  }

  @inline
  address(k: i32): usize {
    if (CHECKED) assert(k >= 0 && k <= this.size, "no such number");
    return this.isLeft ? this.outermost + k * NUMBER_BYTES : this.outermost - k * NUMBER_BYTES;
  }

  @inline
  price(k: i32): f64 {
    return load<f64>(this.address(k));
  }

  @inline
  at(k: i32): View {
    return changetype<View>(this.address(k) + (this.isLeft ? 8 : 16));
  }

  /** The other margin of the widest kept corner that comes at least this near to the end. */
  @inline
  widest(margin: i32): i32 {
    return this.at(this.margins.upTo(margin)).across;
  }

  /** Keeps a corner, and drops those with margins from there up to `end`, which it contains. */
  @inline
  keep(margin: i32, across: i32, end: i32): void {
    this.margins.replace(margin, end);
    this.at(margin).across = across;
  }

  /** A corner of `length` numbers has touched this end. */
  record(length: i32, cost: f64): void {
    while (this.known < length) this.costs[++this.known] = cost;
  }
}

/** Returns the address of the first. An empty range starts one further out, at either end. */
export function createNumbers(size: i32, prices: List<f64>): usize {
  const first = allocate((size + 2) * NUMBER_BYTES) + NUMBER_BYTES;
  for (let k = 0; k < size; k++) store<f64>(first + k * NUMBER_BYTES, prices[k]);
  return first;
}

/** The corners of a budget of nothing: every range of `free` numbers. */
export function createSide<S>(size: i32, free: i32, numbers: usize, costs: List<f64>): Side<S> {
  const side = create<Side<S>>();
  side.margins = createBitSet(size);
  side.outermost = side.isLeft ? numbers : numbers + (size - 1) * NUMBER_BYTES;
  side.size = size;
  side.costs = costs;
  side.known = -1;
  side.record(free, 0);
  for (let k = size; k >= 0; k--) {
    if (k <= size - free) side.margins.add(k);
    let link = k + 1 < size ? k + 1 : BEYOND;
    while (link != BEYOND && side.price(link) >= side.price(k)) link = side.at(link).link;
    side.at(k).link = link;
    side.at(k).across = size - free - k;
  }
  return side;
}
