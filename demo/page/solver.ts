// Runs jobs in workers, with a progress bar that can cancel them.

import { FieldError, type Settings } from "../settings.js";
import type { Jobs } from "../worker/jobs.js";
import type { Request, Response } from "../worker/main.js";
import { byId } from "./dom.js";

/** Runs a job on one game. */
export type Ask = <Job extends keyof Jobs>(
  job: Job,
  ...input: Parameters<Jobs[Job]>
) => Promise<ReturnType<Jobs[Job]>>;

const bar = byId("working");
const progress = byId<HTMLProgressElement>("progress");

/** One worker, and the jobs that wait for it, in order. */
class Solver {
  readonly waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = [];
  #worker: Worker | undefined;

  run(request: Request): Promise<unknown> {
    this.#worker ??= this.#start();
    this.#worker.postMessage(request);
    bar.hidden = false;
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  /** A worker that is solving reads no messages, so the only way to stop it is to replace it. */
  stop(reason: string): void {
    if (!this.#worker || this.waiting.length === 0) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(new Error(reason));
    showJobEnded();
  }

  #start(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => this.stop("The solver could not be loaded. Reload the page.");
    worker.onmessage = ({ data }: MessageEvent<Response>) => {
      if ("fraction" in data) {
        progress.value = data.fraction;
        return;
      }
      const { resolve, reject } = this.waiting.shift()!;
      if ("result" in data) resolve(data.result);
      else reject(data.field ? new FieldError(data.field, data.problem) : new Error(data.problem));
      showJobEnded();
    };
    return worker;
  }
}

// The chart can take seconds, and a guess should not wait for it.
const solvers = { chart: new Solver(), other: new Solver() };

export function askAbout(settings: Settings): Ask {
  return ((job, ...input) =>
    solvers[job === "chart" ? "chart" : "other"].run({ settings, job, input })) as Ask;
}

export function cancel(): void {
  for (const solver of Object.values(solvers)) solver.stop("Cancelled.");
}

function showJobEnded(): void {
  progress.removeAttribute("value");
  bar.hidden = Object.values(solvers).every(({ waiting }) => waiting.length === 0);
}

// The button is about to vanish, so it hands the focus back.
let focusedBefore: HTMLElement | null = null;
byId("cancel").onfocus = ({ relatedTarget }) => (focusedBefore = relatedTarget as HTMLElement);
byId("cancel").onclick = () => {
  focusedBefore?.focus();
  cancel();
};
