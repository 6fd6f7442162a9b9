import { showCount } from "../check.js";
import type { Stretch } from "../game/stretch.js";
import type { Progress } from "../progress.js";
import { GaveUp, type Host } from "../wasm/engine.js";
import { chooseKernels, type KernelChoice, adviceFor } from "./choose.js";
import type { Kernel } from "./kernel.js";

/** Puts one question to each chosen kernel in turn, until one answers within its work meter. */
export function runKernels<Question extends keyof Kernel>(
  question: Question,
  stretch: Stretch,
  choice: KernelChoice,
  progress?: Progress,
): ReturnType<Kernel[Question]> {
  let reason = "";
  for (const { kernel, allowance } of chooseKernels(stretch, choice)) {
    const host: Host = {
      checkpoint(steps, fraction) {
        if (steps > allowance(fraction)) {
          throw new GaveUp(`it is too much work (stopped after ${showCount(steps)} steps)`);
        }
        progress?.report(fraction);
      },
    };
    try {
      const answer = kernel[question](stretch, host) as ReturnType<Kernel[Question]>;
      progress?.finish();
      return answer;
    } catch (error) {
      if (!(error instanceof GaveUp)) throw error;
      reason = error.message;
      progress?.startOver();
    }
  }
  throw new RangeError(
    `the game from ${stretch.first} to ${stretch.last} cannot be solved exactly, because ` +
      `${reason}; ${adviceFor(stretch)}`,
  );
}
