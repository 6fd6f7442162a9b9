// The chain from k is k, the nearest cheaper number to its right, the nearest cheaper to that, and
// so on. A guess off the chain is beaten by one on it that is further left and no dearer.

import { createList, List } from "../list";

/** Entry k is the next link of the chain from k, or `size` where the chain ends. */
export function linkChains(size: i32, prices: List<f64>): List<i32> {
  const next = createList<i32>(size);
  for (let k = size - 1; k >= 0; k--) {
    let link = k + 1;
    while (link < size && prices[link] >= prices[k]) link = next[link];
    next[k] = link;
  }
  return next;
}

/** The lengths of all chains together. `lengths` is room for `size + 1` entries. */
export function totalLength(size: i32, next: List<i32>, lengths: List<i32>): i64 {
  let total: i64 = 0;
  lengths[size] = 0;
  for (let k = size - 1; k >= 0; k--) {
    lengths[k] = lengths[next[k]] + 1;
    total += lengths[k];
  }
  return total;
}

export function reverse(size: i32, prices: List<f64>): void {
  for (let left = 0, right = size - 1; left < right; left++, right--) {
    const price = prices[left];
    prices[left] = prices[right];
    prices[right] = price;
  }
}
