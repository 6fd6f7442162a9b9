// Runs jobs in the worker, in order, with a progress bar that can cancel them.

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
const waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = [];
let worker: Worker | undefined;

export function askAbout(settings: Settings): Ask {
  return (job, ...input) =>
    new Promise((resolve, reject) => {
      worker ??= startWorker();
      worker.postMessage({ settings, job, input } satisfies Request);
      waiting.push({ resolve, reject });
      bar.hidden = false;
    });
}

/** A worker that is solving reads no messages, so the only way to stop it is to replace it. */
export function cancel(reason = new Error("cancelled")): void {
  if (waiting.length === 0) return;
  if (worker) worker.onmessage = null;
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.splice(0)) reject(reason);
  showIdle();
}

function startWorker(): Worker {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.onerror = () => cancel(new Error("the solver could not be loaded; reload the page"));
  started.onmessage = ({ data }: MessageEvent<Response>) => {
    if ("fraction" in data) {
      progress.value = data.fraction;
      return;
    }
    const { resolve, reject } = waiting.shift()!;
    if ("result" in data) resolve(data.result);
    else reject(data.field ? new FieldError(data.field, data.problem) : new Error(data.problem));
    showIdle();
  };
  return started;
}

function showIdle(): void {
  progress.removeAttribute("value");
  bar.hidden = waiting.length === 0;
}

byId("cancel").onclick = () => cancel();
