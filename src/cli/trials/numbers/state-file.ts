// The file in which `run` keeps its trials. state.ts has its content.

import { accessSync, constants, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { reasonOf } from "../../wording.js";
import { whileLocked } from "../lock.js";
import { replaceFile } from "../replace-file.js";
import type { Tried } from "../types.js";
import { formatState, type Identity, parseState } from "./state.js";

export class StateFile {
  readonly #trials: Tried<number>[];

  /** Holds the file for as long as `work` takes, and first makes sure that it can be saved. */
  static with<Result>(
    name: string,
    identity: Identity,
    work: (file: StateFile) => Promise<Result>,
  ): Promise<Result> {
    const path = explained(name, "cannot be saved", () => followLinks(name));
    const busy = `${name} is in use by another search; wait for that, or name another file`;
    return whileLocked(path, busy, () => work(new StateFile(name, path, identity)));
  }

  private constructor(
    private readonly name: string,
    private readonly path: string,
    private readonly identity: Identity,
  ) {
    this.#trials = explained(name, "cannot be used", () => {
      const bytes = ifThere(() => readFileSync(path));
      return bytes ? parseState(new TextDecoder().decode(bytes), identity) : [];
    });
    explained(name, "cannot be saved", () => accessSync(dirname(path), constants.W_OK));
  }

  get trials(): readonly Tried<number>[] {
    return this.#trials;
  }

  add(trial: Tried<number>): void {
    this.#trials.push(trial);
    const text = formatState(this.#trials, this.identity);
    explained(this.name, "cannot be saved", () => replaceFile(this.path, text));
  }
}

/** Also where the last link leads to no file yet. */
function followLinks(name: string): string {
  const real = ifThere(() => realpathSync(name));
  if (real) return real;
  const folder = realpathSync(dirname(name));
  const target = ifThere(() => readlinkSync(name));
  return target ? followLinks(resolve(folder, target)) : join(folder, basename(name));
}

function ifThere<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

function explained<Result>(name: string, trouble: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${name} ${trouble}: ${reasonOf(cause)}`, { cause });
  }
}
