// The trials of `run`, and what follows from them.

import { advise, type Standing, type Step } from "guesswise/search";
import { enclosing, findContrary, isOfUse } from "../../../search/sides.js";
import { type Ends, otherDirection, untriedEnd } from "../ends.js";
import type { Pricing } from "../pricing.js";
import { spaceSetBy, type Settings } from "../settings.js";
import type { Outlook, Result, TrialLog, Tried } from "../types.js";
import { endsOf, nameOf, type Numbers } from "./numbers.js";
import type { StateFile } from "./state-file.js";

const VERBS = { pass: "passes", fail: "fails", skip: "is skipped" };

export class NumberLog implements TrialLog<number> {
  readonly trials: Tried<number>[];
  #standing: Standing | undefined;
  /** The end that is being tried, as the search has seen only the other reply. */
  #checking: number | undefined;

  constructor(
    private readonly numbers: Numbers,
    private readonly pricing: Pricing<number>,
    private readonly settings: Settings,
    private readonly file?: StateFile,
  ) {
    this.trials = [...(file?.trials ?? [])];
  }

  get standing(): Standing {
    return (this.#standing ??= this.#advise([]));
  }

  get ends(): Ends<number> {
    const [first, last] = endsOf(this.numbers.range);
    return this.settings.reverse ? { fail: first, pass: last } : { pass: first, fail: last };
  }

  next(running: readonly number[]): number | undefined {
    if (this.standing.guess === undefined) {
      return running.length > 0 ? undefined : (this.#checking = untriedEnd(this.trials, this.ends));
    }
    return running.length > 0 ? this.#advise(running).guess : this.standing.guess;
  }

  async add(guess: number, result: Result): Promise<void> {
    const { reply } = result;
    const { flaky, reverse } = this.settings;
    const isCheck = guess === this.#checking;
    const contrary = findContrary(this.#steps, { guess, reply }, reverse);
    const seen = contrary && [contrary, { guess, reply }].sort((a, b) => a.guess - b.guess);
    const both = seen?.map((it) => `${nameOf(this.numbers, it.guess)} ${VERBS[it.reply]}`);
    if (both && !isCheck && !flaky) {
      throw new Error(
        `${both.join(" but ")}, so the later trial is not recorded; if the command is flaky, ` +
          `add --flaky, and if the search is backwards, ${otherDirection(this.settings)}`,
      );
    }

    const trial = { candidate: guess, ...result };
    this.trials.push(trial);
    this.#standing = this.#checking = undefined;
    const isTimed = flaky || !this.pricing.given;
    this.file?.add(isTimed ? trial : { ...trial, seconds: undefined });
    // A flaky pass may be luck.
    if (both && isCheck && (!flaky || reply === "fail")) {
      const advice = otherDirection(this.settings);
      throw new Error(`${both.join(" but ")}, so this search is backwards; ${advice}`);
    }
  }

  matters(guess: number): boolean {
    return isOfUse(guess, this.standing, this.settings.flaky);
  }

  outlook(): Outlook {
    if (this.#checking !== undefined) return { left: 0 };
    const { numbers, standing } = this;
    const { step } = numbers.range;
    const [first, last = Infinity] = endsOf(numbers.range);
    const { below, above } = enclosing(standing);
    const [low, high] = [Math.max(below + step, first), Math.min(above - step, last)];
    const left = Math.round((high - low) / step) + 1 - standing.skipped.length;
    if (!this.settings.flaky) return { left };
    const [from, to] = [Math.max(below, first), Math.min(above, last)];
    const span = `${nameOf(numbers, from)} ${to < Infinity ? `to ${nameOf(numbers, to)}` : "and up"}`;
    return { left, span, failureRate: standing.failureRate };
  }

  get #steps(): Step[] {
    return this.trials.map(({ candidate, reply }) => ({ guess: candidate, reply }));
  }

  #advise(running: readonly number[]): Standing {
    const { range, weight, prices } = this.numbers;
    const priced = this.pricing.of(this.trials, prices);
    const space = { ...range, weight, ...priced, ...spaceSetBy(this.settings) };
    return advise(space, this.#steps, { running });
  }
}
