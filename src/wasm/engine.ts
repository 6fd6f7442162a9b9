// The only module that touches the loader and linear memory.

import { instantiateSync } from "@assemblyscript/loader";
import { compile } from "./compile.js";

type Address = number;

type EdgeFunction = (
  size: number,
  exact: boolean,
  prices: Address,
  prefixes: Address,
  suffixes: Address,
) => void;

/** The exports of assembly/index.ts. */
type Exports = {
  memory: WebAssembly.Memory;
  reset(): void;
  reserve(bytes: number): Address;
  cubic(
    laneBytes: number,
    size: number,
    exact: boolean,
    lower: Address,
    higher: Address,
    prefixes: Address,
    table: Address,
  ): void;
  quadratic: EdgeFunction;
  runs: EdgeFunction;
  reachCost(size: number, exact: boolean, firstPrice: number): number;
  reachGuess(size: number, exact: boolean, firstPrice: number, cost: number): number;
  reachPrefixes(size: number, exact: boolean, firstPrice: number, prefixes: Address): void;
};

/** What a running kernel calls back. Either may throw to stop it, or call the library again. */
export interface Host {
  checkpoint(steps: number, fraction: number): void;
  price?(position: number): number;
}

/** Stops a kernel that cannot finish, so that the next may try. The message says why. */
export class GaveUp extends Error {}

export type ListType = Uint16ArrayConstructor | Uint32ArrayConstructor | Float64ArrayConstructor;

const MEBIBYTE = 2 ** 20;
/** The `maximumMemory` of asconfig.json. It keeps every address a positive 32-bit integer. */
const MOST_BYTES = 2048 * MEBIBYTE;
/** Memory is only given back by dropping its instance, so one that grew beyond this is dropped. */
const MOST_IDLE_BYTES = 32 * MEBIBYTE;
/** A call from inside a callback needs an engine of its own; keep enough for modest nesting. */
const MOST_IDLE_ENGINES = 4;

let compiled: WebAssembly.Module | undefined;
const idle: Engine[] = [];

/** One instance of the module. Growing memory detaches views, so none outlives a method. */
export class Engine {
  readonly wasm: Exports;
  host: Host | undefined;

  constructor() {
    compiled ??= compile();
    const host = {
      checkpoint: (steps: number, fraction: number) => this.host?.checkpoint(steps, fraction),
      price: (position: number) => this.host?.price?.(position),
      outOfMemory,
    };
    try {
      this.wasm = instantiateSync<Exports>(compiled, { host }).exports;
    } catch (cause) {
      if (!(cause instanceof RangeError)) throw cause;
      throw new GaveUp(`the runtime refused to allocate WebAssembly memory (${cause.message})`);
    }
  }

  /** Room for a list that a kernel will write. */
  reserve(length: number, Type: ListType = Float64Array): Address {
    return this.wasm.reserve(length * Type.BYTES_PER_ELEMENT);
  }

  write(list: Float64Array): Address {
    const address = this.reserve(list.length);
    new Float64Array(this.wasm.memory.buffer, address, list.length).set(list);
    return address;
  }

  /** A copy, which stays valid after the call. */
  read(address: Address, length: number, Type: ListType = Float64Array): ArrayLike<number> {
    return new Type(this.wasm.memory.buffer, address, length).slice();
  }
}

/** Lends `work` an empty engine that nothing else is using. */
export function withEngine<Result>(host: Host, work: (engine: Engine) => Result): Result {
  const engine = idle.pop() ?? new Engine();
  engine.host = host;
  try {
    engine.wasm.reset();
    return work(engine);
  } finally {
    engine.host = undefined;
    const small = engine.wasm.memory.buffer.byteLength <= MOST_IDLE_BYTES;
    if (small && idle.length < MOST_IDLE_ENGINES) idle.push(engine);
  }
}

function outOfMemory(bytes: number): never {
  throw new GaveUp(
    bytes >= MOST_BYTES
      ? "it needs more than 2 GiB of memory"
      : `the runtime refused to allocate ${Math.ceil(bytes / MEBIBYTE)} MiB of WebAssembly memory`,
  );
}
