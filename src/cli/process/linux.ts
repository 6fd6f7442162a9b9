// What only /proc can tell of a process. proc_pid_stat(5) numbers the fields.

import { readdirSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

export const IS_LINUX = process.platform === "linux";

const FIELD = { state: 3, parent: 4, started: 22, size: 23, envStart: 50, envEnd: 51, exit: 52 };

export interface Process {
  readonly pid: number;
  readonly parent: number;
  /** Empty where it cannot be read. */
  readonly environment: string;
}

/** The living processes that are no older than this one. */
export async function youngerProcesses(): Promise<Process[]> {
  const born = Number(statOf(process.pid)?.("started"));
  const found: Process[] = [];
  const seen = new Set<number>();
  const unseen = (): number[] =>
    readdirSync("/proc")
      .map(Number)
      .filter((pid) => pid > 0 && !seen.has(pid));
  // A process may start another and end while the list is read. A daemon does so twice.
  for (let round = 0; round < 3; round++) {
    for (const pid of unseen()) {
      seen.add(pid);
      const stat = statOf(pid);
      if (!stat || stat("state") === "Z" || Number(stat("started")) < born) continue;
      found.push({ pid, parent: Number(stat("parent")), environment: await environmentOf(pid) });
    }
  }
  return found;
}

/** Of a child that has ended, but that Node has not yet waited for: the signal that killed it, or 0. */
export function fatalSignalOf(pid: number): number {
  return Number(statOf(pid)?.("exit") ?? 0) & 0x7f;
}

async function environmentOf(pid: number): Promise<string> {
  for (let tries = 0; tries < 200; tries++) {
    const text = read(`/proc/${pid}/environ`);
    if (text !== "") return text ?? "";
    // It also reads as empty in the middle of an exec.
    const stat = statOf(pid);
    if (!stat || stat("size") === "0") break;
    if (stat("envEnd") !== "0" && stat("envEnd") === stat("envStart")) break;
    await setTimeout(5);
  }
  return "";
}

function statOf(pid: number): ((field: keyof typeof FIELD) => string) | undefined {
  const text = read(`/proc/${pid}/stat`);
  // The second field is a name in brackets, which may hold anything.
  const fields = text?.slice(text.lastIndexOf(")") + 2).split(" ");
  return fields && ((field) => fields[FIELD[field] - FIELD.state]);
}

/** Undefined where the process has gone, or is another user's. */
function read(path: string): string | undefined {
  try {
    return readFileSync(path, "latin1");
  } catch {
    return undefined;
  }
}
