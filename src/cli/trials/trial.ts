// Runs a program of the user's once, for `run` and `bisect`.

import { isatty } from "node:tty";
import { x } from "tinyexec";
import { quote } from "../../check.js";

// Exit statuses: git's for a skip, and a shell's for a program that it could not start.
const SKIP = 125;
const NOT_EXECUTABLE = 126;
const NOT_FOUND = 127;

const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface Ending {
  /** Undefined where the program was killed. */
  readonly status: number | undefined;
  /** For people, such as "status 1" or "killed by SIGKILL". */
  readonly text: string;
}

/**
 * Starts the program directly, with no shell, and sends its standard output to the descriptor
 * `output`. An interrupt reaches it once, and when it has ended, ends this process too.
 */
export async function runTrial(
  [command, ...args]: readonly string[],
  output: 1 | 2,
  cwd = process.cwd(),
): Promise<Ending> {
  let interrupt: NodeJS.Signals | undefined;
  let trial: ReturnType<typeof x> | undefined;
  let ending: Ending;
  function passOn(signal: NodeJS.Signals): void {
    interrupt = signal;
    // A terminal sends Ctrl-C to the program too, and to many a second one means "do not clean up".
    if (signal !== "SIGINT" || ![0, 1, 2].some(isatty)) trial?.kill(signal);
  }
  for (const signal of INTERRUPTS) process.once(signal, passOn);
  try {
    trial = x(command, args, { nodePath: false, nodeOptions: { cwd, stdio: [0, output, 2] } });
    const { exitCode: status } = await trial;
    const { signalCode } = trial.process!;
    if (signalCode === "SIGINT") interrupt ??= signalCode;
    ending = { status, text: signalCode ? `killed by ${signalCode}` : `status ${status}` };
  } catch (error) {
    ending = notStarted(command, error as NodeJS.ErrnoException);
  }
  for (const signal of INTERRUPTS) process.off(signal, passOn);
  return interrupt ? dieOf(interrupt) : ending;
}

function notStarted(command: string, { code }: NodeJS.ErrnoException): Ending {
  if (code !== "ENOENT") {
    return { status: NOT_EXECUTABLE, text: `${quote(command)} cannot be executed` };
  }
  const advice = /\s/.test(command) ? "; put sh -c before a whole line in quotes" : "";
  return { status: NOT_FOUND, text: `${quote(command)} was not found${advice}` };
}

/** Unlike any status, this tells a calling script to stop as well. */
function dieOf(signal: NodeJS.Signals): never {
  process.kill(process.pid, signal);
  // The first process of a container outlives its own signal.
  throw new Error(`stopped by ${signal}; that trial is not recorded`);
}

export function seemsNotStarted({ status }: Ending): boolean {
  return status === NOT_EXECUTABLE || status === NOT_FOUND;
}

/** Of an ending that is no reason to stop. */
export function replyTo({ status }: Ending): "pass" | "fail" | "skip" {
  if (status === SKIP) return "skip";
  return status === 0 ? "pass" : "fail";
}
