// The only module that touches the loader and linear memory.

import { instantiateSync } from "@assemblyscript/loader";
import { coded, type ErrorFields } from "../errors.js";
import { type Build, compile } from "./compile.js";
import type { Address, Exports } from "./exports.js";

/** What a running kernel calls back. Either may throw to stop it, or call the library again. */
export interface Host {
  /** `steps` counts the work since the last checkpoint. */
  checkpoint(steps: number, fraction: number): void;
  price?(position: number): number;
}

/** A cause other than too much work: what would help, and the code and fields of the refusal. */
type Obstacle = { readonly advice: string } & (
  | { readonly kind: "RUNTIME"; readonly fields: ErrorFields["RUNTIME"] }
  | { readonly kind: "INVALID"; readonly fields: ErrorFields["INVALID"] }
);

/** Stops a kernel that cannot finish, so that the next may try. The message says why. */
export class GaveUp extends Error {
  constructor(
    reason: string,
    readonly obstacle?: Obstacle,
  ) {
    super(reason);
  }
}

export type ListType = Uint16ArrayConstructor | Uint32ArrayConstructor | Float64ArrayConstructor;
export type NumberList = Uint16Array | Uint32Array | Float64Array;

const MEBIBYTE = 2 ** 20;
/** The `maximumMemory` of asconfig.json. It keeps every address a positive 32-bit integer. */
const MOST_BYTES = 2048 * MEBIBYTE;
/** Memory is only given back by dropping its instance, so one that grew beyond this is dropped. */
const MOST_IDLE_BYTES = 32 * MEBIBYTE;
/** A call from inside a callback needs an engine of its own; keep enough for modest nesting. */
const MOST_IDLE_ENGINES = 4;

const compiled: Partial<Record<Build, WebAssembly.Module>> = {};
const idle: Record<Build, Engine[]> = { narrow: [], wide: [], scalar: [] };

/** One instance of a module. */
export class Engine {
  readonly wasm: Exports;
  host: Host | undefined;

  constructor(build: Build) {
    const host = {
      checkpoint: (steps: number, fraction: number) => this.host?.checkpoint(steps, fraction),
      price: (position: number) => this.host?.price?.(position),
      outOfMemory,
    };
    try {
      this.wasm = instantiateSync<Exports>((compiled[build] ??= compile(build)), { host }).exports;
    } catch (cause) {
      throw cannotStart(cause);
    }
  }

  /** Room for a list that a kernel will write. */
  reserve(length: number, Type: ListType = Float64Array): Address {
    return this.wasm.reserve(length * Type.BYTES_PER_ELEMENT);
  }

  /** Returns the address of entry 0, with `margin` zeros on either side of the list. */
  write(list: Float64Array, Type: ListType = Float64Array, margin = 0): Address {
    const length = list.length + 2 * margin;
    const address = this.reserve(length, Type);
    this.view(address, length, Type).fill(0).set(list, margin);
    return address + margin * Type.BYTES_PER_ELEMENT;
  }

  /** Valid until memory grows, or the engine is given back. */
  view(address: Address, length: number, Type: ListType = Float64Array): NumberList {
    return new Type(this.wasm.memory.buffer, address, length);
  }
}

/** A copy. `Array.from` goes through an iterator, which takes many times as long. */
export function toArray(list: ArrayLike<number>): number[] {
  const array = new Array<number>(list.length);
  for (let index = 0; index < list.length; index++) array[index] = list[index];
  return array;
}

/** Lends `work` an empty engine that nothing else is using. */
export function withEngine<Result>(
  build: Build,
  host: Host,
  work: (engine: Engine) => Result,
): Result {
  const engine = idle[build].pop() ?? new Engine(build);
  engine.host = host;
  try {
    engine.wasm.reset();
    return work(engine);
  } finally {
    engine.host = undefined;
    const small = engine.wasm.memory.buffer.byteLength <= MOST_IDLE_BYTES;
    if (small && idle[build].length < MOST_IDLE_ENGINES) idle[build].push(engine);
  }
}

/** V8 enforces a content security policy when it compiles, and WebKit when it instantiates. */
function cannotStart(cause: unknown): Error {
  if (cause instanceof RangeError) {
    return lacking(
      "address space",
      `the runtime refused to allocate WebAssembly memory (${cause.message})`,
      "V8 reserves 10 GB of address space, so lift any ulimit -v, or run Node with " +
        "--disable-wasm-trap-handler",
    );
  }
  const reason =
    typeof WebAssembly === "undefined"
      ? "this runtime has no WebAssembly"
      : `WebAssembly could not be compiled (${String(cause)})`;
  const message =
    `guesswise cannot start: ${reason}. If a content security policy blocks it, add ` +
    `'wasm-unsafe-eval' to script-src. Or import guesswise/reference, which needs no WebAssembly.`;
  return coded(new Error(message, { cause }), "RUNTIME", { lacks: "WebAssembly", reason });
}

function outOfMemory(bytes: number): never {
  if (bytes >= MOST_BYTES) throw new GaveUp("it needs more than 2 GiB of memory");
  throw lacking(
    "memory",
    `the runtime refused to allocate ${Math.ceil(bytes / MEBIBYTE)} MiB of WebAssembly memory`,
    "use fewer numbers, or free some memory",
  );
}

function lacking(lacks: "address space" | "memory", reason: string, advice: string): GaveUp {
  return new GaveUp(reason, { advice, kind: "RUNTIME", fields: { lacks, reason } });
}
