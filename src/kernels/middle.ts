import { coded } from "../errors.js";

/**
 * The position in 0..size - 1 nearest the middle that `isOptimal` accepts, the smaller of two. Any
 * optimal guess would keep the bill, but taking the first would crawl through free numbers.
 */
export function nearestMiddle(size: number, isOptimal: (position: number) => boolean): number {
  for (let below = (size - 1) >> 1; below >= 0; below--) {
    if (isOptimal(below)) return below;
    if (isOptimal(size - 1 - below)) return size - 1 - below;
  }
  const message = "no guess has the cost that was found; this is a fault in guesswise";
  throw coded(new Error(message), "INTERNAL", {});
}
