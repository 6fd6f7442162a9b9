// The cost of a guess other than the advised one, for `explain` and `play`.

import type { Plan } from "guesswise";
import { isRefusal } from "../../errors.js";
import type { Setup } from "./setup.js";

export const TOO_DEAR = `more than ${Number.MAX_SAFE_INTEGER}`;

/** Undefined where a cost is too large to give. A poor guess's may be, though the best one's is not. */
export function unlessTooDear<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (isRefusal(error, "OVERFLOW")) return undefined;
    throw error;
  }
}

export function isAsGood(cost: number, plan: Plan, { objective }: Setup): boolean {
  // Averages are exact only up to rounding.
  return cost - plan.cost <= (objective === "worst" ? 0 : 1e-12 * plan.cost);
}
