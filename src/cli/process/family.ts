// A trial's process and all that it started. A process group would hold those too, but a child with a
// group of its own cannot ask for a password, and gets no Ctrl-C or Ctrl-Z. So each trial has a mark
// in its environment, which on Linux still shows a process whose parent has gone.

import type { ChildProcess } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import pidtree from "pidtree";
import { IS_LINUX, type Process, youngerProcesses } from "./linux.js";

/** How long a process has, after it was asked to end. */
const GRACE_MS = 5000;

export class Family {
  readonly #mark = crypto.randomUUID();
  /** An outer search's mark stays, so that it can end this one's trials too. */
  readonly environment = {
    GUESSWISE_TRIAL: `${process.env.GUESSWISE_TRIAL ?? ""} ${this.#mark}`.trim(),
  };
  #members = new Set<number>();

  /** Ends them with `polite`, and then by force. Gives whether there was any to end. */
  async end(leader: ChildProcess, polite: NodeJS.Signals | undefined): Promise<boolean> {
    const leads = (): boolean => leader.exitCode === null && leader.signalCode === null;
    const living = (): Promise<number[]> => this.#find(leads() ? leader.pid : undefined);
    const start = performance.now();
    let pids = await living();
    if (pids.length === 0) return false;
    if (polite) send(pids, polite);

    let reminded = polite === "SIGTERM";
    for (let pause = 5; pids.length > 0; pause = Math.min(2 * pause, 100)) {
      const waited = performance.now() - start;
      // Another user's process cannot be killed, nor one that is stuck in a driver.
      if (waited > 3 * GRACE_MS) break;
      if (waited > GRACE_MS) send(pids, "SIGKILL");
      else if (!reminded && !leads() && waited > GRACE_MS / 5) {
        // A shell's background jobs ignore Ctrl-C.
        send(pids, "SIGTERM");
        reminded = true;
      }
      await setTimeout(pause);
      pids = await living();
    }
    return true;
  }

  async #find(leader: number | undefined): Promise<number[]> {
    if (!IS_LINUX && leader === undefined && this.#members.size === 0) return [];
    const processes = await (IS_LINUX ? youngerProcesses() : allProcesses());
    const isKnown = ({ pid, environment }: Process): boolean =>
      pid === leader || this.#members.has(pid) || environment.includes(this.#mark);
    this.#members = new Set(processes.filter(isKnown).map(({ pid }) => pid));
    // A set's loop also visits what is added during it.
    for (const member of this.#members) {
      for (const { pid, parent } of processes) if (parent === member) this.#members.add(pid);
    }
    return [...this.#members];
  }
}

async function allProcesses(): Promise<Process[]> {
  const list = (await pidtree(-1, { advanced: true })) as { pid: number; ppid: number }[];
  return list.map(({ pid, ppid }) => ({ pid, parent: ppid, environment: "" }));
}

function send(pids: readonly number[], signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch {
      // It has just ended, or is another user's.
    }
  }
}
