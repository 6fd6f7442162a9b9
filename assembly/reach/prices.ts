// The prices of the reach kernel, whose ranges are too long to list.

import { allocate } from "../arena";
import { CHECKED } from "../checks";
import { price as askHost } from "../host";
import { Meter } from "../meter";

/** Sizes, and the costs that can be given, are below 2 to this power. */
export const SAFE_BITS = 53;
/** One more than the largest safe integer. Any higher price or budget is as good as this. */
export const TOO_DEAR: i64 = (<i64>1) << SAFE_BITS;

const CACHE_BITS = 12;
const STEPS_PER_HOST_CALL = 32;

@unmanaged
class CachedPrice {
  position: i64;
  price: i64;
}

/** With the default prices, the price of position 0; else negative. */
let firstPrice: i64 = 0;
/** Sweeps ask for the same prices again and again, and the host's function may be slow. */
let cache: usize = 0;

/** Position k costs `first + k`; or, where `first` is negative, what the host says. */
export function usePrices(first: f64): void {
  firstPrice = <i64>first;
  if (firstPrice >= 0) return;
  const bytes = offsetof<CachedPrice>() << CACHE_BITS;
  cache = allocate(bytes);
  // No position is -1.
  memory.fill(cache, 0xff, bytes);
}

export class Price {
  @inline
  static get areDefault(): bool {
    return firstPrice >= 0;
  }

  @inline
  static at(position: i64): i64 {
    if (CHECKED) assert(position >= 0, "no such position");
    return firstPrice >= 0 ? firstPrice + position : hostPriceAt(position);
  }
}

function hostPriceAt(position: i64): i64 {
  // Fibonacci hashing: the positions asked for lie powers of two apart.
  const slot = <usize>((<u64>position * 0x9e3779b97f4a7c15) >> (64 - CACHE_BITS));
  const entry = changetype<CachedPrice>(cache + slot * offsetof<CachedPrice>());
  if (entry.position != position) {
    Meter.spend(STEPS_PER_HOST_CALL);
    entry.price = <i64>min(askHost(<f64>position), <f64>TOO_DEAR);
    entry.position = position;
  }
  return entry.price;
}
