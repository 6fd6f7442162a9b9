// The file in which `run` keeps its trials. docs/search.md gives the format.

import { open, readFile, rename, rm } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { advise, type Step } from "guesswise/search";
import { isRecord, quote } from "../../check.js";
import { reasonOf } from "../wording.js";

const FORMAT = "guesswise run";
const VERSION = 1;

/** What makes two searches the same one. Prices and weights do not: the replies hold under any. */
export interface Identity {
  readonly from: number;
  readonly to: number;
  readonly step: number;
  readonly command: readonly string[];
}

export class StateFile {
  constructor(
    private readonly path: string,
    private readonly identity: Identity,
  ) {}

  /** No steps where there is no file yet. Also makes sure, before any trial, that saving works. */
  async load(): Promise<Step[]> {
    const history = await this.explained("cannot be used", async () => {
      const bytes = await readFile(this.path).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== "ENOENT") throw error;
      });
      return bytes ? this.parse(new TextDecoder().decode(bytes)) : [];
    });
    await this.withDraft("", async () => {});
    return history;
  }

  /** Whole or not at all. */
  save(history: readonly Step[]): Promise<void> {
    const state = { format: FORMAT, version: VERSION, ...this.identity, history };
    return this.withDraft(`${JSON.stringify(state)}\n`, (draft) => rename(draft, this.path));
  }

  private parse(text: string): Step[] {
    const refusal = (problem: string): Error =>
      new Error(`${problem}; it is left as it is, so mend it, remove it or name another file`);
    const state = parseJson(text);
    if (!isRecord(state) || state.format !== FORMAT) {
      throw refusal("it is damaged, or was not written by guesswise run");
    }
    if (state.version !== VERSION) {
      throw refusal(`its version is ${quote(state.version)}, and this guesswise reads ${VERSION}`);
    }
    for (const [key, value] of Object.entries(this.identity)) {
      if (isDeepStrictEqual(state[key], value)) continue;
      const [saved, given] = [state[key], value].map((words) =>
        [words].flat().map(quote).join(" "),
      );
      throw refusal(`it belongs to another search, whose "${key}" is ${saved}, not ${given}`);
    }
    try {
      const { from, to, step } = this.identity;
      return advise({ from, to, step }, (state.history ?? null) as Step[]).history;
    } catch (error) {
      throw refusal(`it is damaged (${(error as Error).message})`);
    }
  }

  /** Writes `text` through to the disk, in a file beside this one that lasts until `use` is done. */
  private withDraft(text: string, use: (draft: string) => Promise<void>): Promise<void> {
    const draft = `${this.path}.${process.pid}.tmp`;
    return this.explained("cannot be saved", async () => {
      const file = await open(draft, "w");
      try {
        await file.writeFile(text);
        await file.sync();
        await file.close();
        await use(draft);
      } finally {
        await file.close();
        await rm(draft, { force: true });
      }
    });
  }

  private async explained<Result>(trouble: string, work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (cause) {
      throw new Error(`${this.path} ${trouble}: ${reasonOf(cause)}`, { cause });
    }
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
