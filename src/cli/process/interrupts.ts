// What ends a series of trials from outside: a signal, or an output that nobody reads any more. Either
// may kill a trial too, and that trial's ending is then no reply.

import { setMaxListeners } from "node:events";
import { isatty } from "node:tty";
import { reasonOf } from "../wording.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const OUTPUTS = ["stdout", "stderr"] as const;

class Interrupt extends Error {
  constructor(readonly signal: NodeJS.Signals) {
    super(`stopped by ${signal}; no unfinished trial is recorded`);
  }
}

export class Interrupts {
  readonly #controller = new AbortController();
  /** Aborts at the first interrupt or broken output, with the error that the series should end in. */
  readonly signal = this.#controller.signal;
  #broken: Error | undefined;

  /** Watches for as long as `work` takes, which lets it clean up. Then an interrupt ends this process. */
  static async during<Result>(work: (interrupts: Interrupts) => Promise<Result>): Promise<Result> {
    const interrupts = new Interrupts();
    const others = process.stdout.listeners("error") as (() => void)[];
    setMaxListeners(0, interrupts.signal);
    for (const signal of SIGNALS) process.on(signal, interrupts.raise);
    // `write` hears of these errors, and no other listener may exit while a trial runs.
    for (const listener of others) process.stdout.off("error", listener);
    for (const name of OUTPUTS) process[name].on("error", ignore);
    try {
      return await work(interrupts);
    } finally {
      for (const signal of SIGNALS) process.off(signal, interrupts.raise);
      for (const name of OUTPUTS) if (!interrupts.#broken) process[name].off("error", ignore);
      for (const listener of others) process.stdout.on("error", listener);
      const { reason } = interrupts.signal;
      // Unlike any status, this tells a calling script to stop. A container's first process survives it.
      if (reason instanceof Interrupt) process.kill(process.pid, reason.signal);
    }
  }

  readonly raise = (signal: NodeJS.Signals): void => this.#controller.abort(new Interrupt(signal));

  /** The signal that asks a trial to end. None where a terminal has sent it already. */
  get polite(): NodeJS.Signals | undefined {
    const { reason } = this.signal;
    if (!(reason instanceof Interrupt)) return "SIGTERM";
    // To many programs, a second Ctrl-C means "do not clean up".
    return reason.signal === "SIGINT" && [0, 1, 2].some(isatty) ? undefined : reason.signal;
  }

  /** Waits until the text is written. Throws if it cannot be, or if any before it could not. */
  async write(output: (typeof OUTPUTS)[number], text: string | Uint8Array): Promise<void> {
    const cause =
      this.#broken ?? (await new Promise<unknown>((done) => process[output].write(text, done)));
    if (!cause) return;
    this.#broken ??= new Error(`stopped, as ${output} cannot be written: ${reasonOf(cause)}`, {
      cause,
    });
    this.#controller.abort(this.#broken);
    throw this.#broken;
  }
}

function ignore(): void {}
