import { checkChoice, checkRecord, mustBe } from "./check.js";
import type { KernelChoice } from "./kernels/choose.js";
import { Progress } from "./progress.js";

export function checkOptions(options: unknown = {}): { choice: KernelChoice; progress?: Progress } {
  const { kernel = "auto", onProgress } = checkRecord("options", options, ["kernel", "onProgress"]);
  const choice = checkChoice("kernel", kernel, ["auto", "cubic"]);
  if (onProgress === undefined) return { choice };
  if (typeof onProgress !== "function") {
    throw new TypeError(mustBe("onProgress", "a function", onProgress));
  }
  return { choice, progress: new Progress(onProgress as (fraction: number) => void) };
}
