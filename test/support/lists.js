/** A seeded stand-in for Math.random (a linear congruential generator). */
export function random(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export const listOf = (size, priceAt) => Array.from({ length: size }, (_, index) => priceAt(index));
