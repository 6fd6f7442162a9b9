// A trial's standard streams. Node's own pipes are sockets, which on Linux cannot be opened by name:
// `echo >/dev/stderr` or reading /dev/stdin would fail, and with them the trial. So input comes from
// a file, and output goes through a real pipe.

import { type ChildProcess, execFile } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, type Readable } from "node:stream";
import { setImmediate, setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { IS_LINUX } from "./linux.js";

/** Takes all that a trial writes. The trial waits while this does. */
export type Reader = (chunks: AsyncIterable<Buffer>) => Promise<void>;

export interface Wiring {
  /** Our own standard input, or this text. */
  readonly input: 0 | string;
  /** One of our own descriptors, or a reader. */
  readonly stdout: 1 | 2 | Reader;
  readonly stderr: 2 | Reader;
}

export class Streams {
  readonly stdio: (number | "pipe")[] = [];
  readonly #pipes: { reader: Reader; descriptor: 1 | 2; fd?: number }[] = [];
  readonly #drains: (() => Promise<void>)[] = [];

  static async open({ input, stdout, stderr }: Wiring): Promise<Streams> {
    const streams = new Streams();
    let folder: string | undefined;
    const path = (name: string): string =>
      join((folder ??= mkdtempSync(join(tmpdir(), "guesswise-"))), name);
    try {
      if (input !== 0) writeFileSync(path("0"), input);
      streams.stdio.push(input === 0 ? 0 : openSync(path("0"), "r"));
      await streams.#addOutput(stdout, 1, path);
      // One pipe for both keeps their order.
      if (stderr === stdout && IS_LINUX) streams.stdio.push(streams.stdio[1]);
      else await streams.#addOutput(stderr, 2, path);
    } finally {
      if (folder) rmSync(folder, { recursive: true });
    }
    return streams;
  }

  /** Starts to read our ends, and lets go of the child's. */
  attach(child: ChildProcess | undefined): void {
    for (const { reader, descriptor, fd } of this.#pipes.splice(0)) {
      const output = fd ? new Socket({ fd, writable: false }) : child?.stdio?.[descriptor];
      if (output) this.#drains.push(read(output, reader));
    }
    this.close();
  }

  /** Closes every end that is not being read. */
  close(): void {
    for (const end of new Set([...this.stdio, ...this.#pipes.map(({ fd }) => fd)])) {
      if (typeof end === "number" && end > 2) closeSync(end);
    }
  }

  /** Once the trial has ended: waits until the readers have had the rest, and throws their error. */
  async drain(): Promise<void> {
    await Promise.all(this.#drains.map((drain) => drain()));
  }

  async #addOutput(
    reader: Wiring["stdout"],
    descriptor: 1 | 2,
    path: (name: string) => string,
  ): Promise<void> {
    if (typeof reader === "number") return void this.stdio.push(reader);
    if (!IS_LINUX) {
      this.#pipes.push({ reader, descriptor });
      return void this.stdio.push("pipe");
    }
    const pipe = path(String(descriptor));
    await promisify(execFile)("mkfifo", [pipe]);
    const fd = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK);
    this.stdio.push(openSync(pipe, "w"));
    this.#pipes.push({ reader, descriptor, fd });
  }
}

/** Gives the function that drains the output. */
function read(output: Readable, reader: Reader): () => Promise<void> {
  const chunks = new PassThrough();
  const closed = once(output, "close");
  const reading = reader(output.pipe(chunks, { end: false }));
  Promise.all([closed, reading]).catch(() => {});
  return async () => {
    // The rest fits in the pipe. A process that got away may hold that open, so its end is not awaited.
    output.unpipe().on("data", (chunk) => chunks.write(chunk));
    output.resume();
    const timer = new AbortController();
    await Promise.race([closed, setTimeout(250, undefined, timer).then(() => setImmediate())]);
    timer.abort();
    output.destroy();
    chunks.end();
    await reading;
  };
}
