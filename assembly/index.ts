// The module's exports. Numbers are positions 0..size - 1, and every list is memory that the host
// has taken with `reserve` since the last `reset`.

import { allocate, resetArena } from "./arena";
import { cubic as cubicIn } from "./cubic";
import { List } from "./list";
import { resetMeter } from "./meter";

export { quadratic } from "./quadratic";
export { reachCost, reachGuess } from "./reach";
export { reachPrefixes } from "./reach/prefixes";
export { runs } from "./runs";

export function reset(): void {
  resetArena();
  resetMeter();
}

export function reserve(bytes: usize): usize {
  return allocate(bytes);
}

/** `laneBytes` picks the lane type, which is also the type of the table: u16, u32 or f64. */
export function cubic(
  laneBytes: i32,
  size: i32,
  exact: bool,
  lower: List<f64>,
  higher: List<f64>,
  prefixes: List<f64>,
  table: usize,
): void {
  if (laneBytes == sizeof<u16>()) cubicOf<u16>(size, exact, lower, higher, prefixes, table);
  else if (laneBytes == sizeof<u32>()) cubicOf<u32>(size, exact, lower, higher, prefixes, table);
  else cubicOf<f64>(size, exact, lower, higher, prefixes, table);
}

function cubicOf<T>(
  size: i32,
  exact: bool,
  lower: List<f64>,
  higher: List<f64>,
  prefixes: List<f64>,
  address: usize,
): void {
  const table = changetype<List<T> | null>(address);
  if (ASC_FEATURE_SIMD) cubicIn<T, v128>(size, exact, lower, higher, prefixes, table);
  else cubicIn<T, T>(size, exact, lower, higher, prefixes, table);
}
