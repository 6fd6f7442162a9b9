// A bisection in which each reply is a verdict, and git is told of it at once.

import { otherDirection } from "../ends.js";
import type { Outlook, Result, Tried } from "../types.js";
import { type Marks, short, type Verdict } from "./bisection.js";
import type { Suspect } from "./chain.js";
import { chooseCommit, pricedBy } from "./choose.js";
import { HOW_TO_TAKE_BACK } from "./journal.js";
import type { Case, CommitLog } from "./types.js";

export class BelievingLog implements CommitLog {
  #marks!: Marks;
  /** Merge bases that have to be tried before any suspect. */
  #bases: string[] = [];
  #suspects: Suspect[] = [];
  /** What is of use to try, but for the ends. */
  #open = new Set<string>();

  static async open(given: Case): Promise<BelievingLog> {
    const log = new BelievingLog(given);
    await log.#survey();
    return log;
  }

  private constructor(private readonly given: Case) {}

  get trials(): readonly Tried<string>[] {
    return this.given.journal.trials;
  }

  next(running: readonly string[]): string | undefined {
    const idle = (): string | undefined => [...this.#open].find((it) => !running.includes(it));
    if (this.#bases.length > 0) return idle();
    if (this.#open.size === 0) return running.length > 0 ? undefined : this.#uncheckedEnd();
    const choice = chooseCommit(this.#suspects, this.#marks.skipped, pricedBy(this.given), running);
    // In a bisection with paths, the newest suspect need not be the bad commit. It comes last.
    return choice ?? (running.length > 0 ? undefined : idle());
  }

  async add(commit: string, result: Result): Promise<void> {
    const { journal } = this.given;
    const verdict = journal.verdictOf(result.reply);
    const isOpen = this.#open.has(commit);
    if (!isOpen && !this.#endsAs(commit)) await this.#refuseContrary(commit, verdict);
    journal.add({ candidate: commit, ...result });
    if (isOpen) await journal.tell(verdict, commit);
    await this.#survey();
  }

  matters(commit: string): boolean {
    return this.#open.has(commit);
  }

  outlook(): Outlook {
    return { left: this.#bases.length > 0 ? this.#suspects.length : this.#open.size };
  }

  async #survey(): Promise<void> {
    const { bisection } = this.given;
    const marks = (this.#marks = await bisection.marks());
    this.#refuseWrongEnds();
    const bases = await bisection.openMergeBases(marks);
    this.#bases = bases.filter((base) => !marks.skipped.has(base));
    if (this.#bases.length === 0) bisection.closeMergeBases(bases);
    this.#suspects = await bisection.suspects(marks);
    const next = this.#bases.length > 0 ? this.#bases : this.#suspects.map(({ commit }) => commit);
    // A merge base that is bad ends the bisection.
    this.#open = new Set(this.#bases.includes(marks.bad) ? [] : next);
    for (const commit of [marks.bad, ...marks.skipped]) this.#open.delete(commit);
  }

  #endsAs(commit: string): Verdict | undefined {
    if (commit === this.#marks.bad) return "bad";
    return this.#marks.good.includes(commit) ? "good" : undefined;
  }

  #uncheckedEnd(): string | undefined {
    const { journal, workplace } = this.given;
    const end = journal.uncheckedEnd(this.#marks);
    const isSkipped = this.trials.some(({ candidate }) => candidate === end);
    return !end || isSkipped || workplace.blocked.has(end) ? undefined : end;
  }

  /** From the stored trials, so that running again cannot get past it. */
  #refuseWrongEnds(): void {
    const { bisection, journal, settings, workplace } = this.given;
    for (const { candidate, reply } of this.trials) {
      const [held, seen] = [this.#endsAs(candidate), journal.verdictOf(reply)];
      if (!held || seen === "skip" || seen === held) continue;
      const [verb, flag] = reply === "pass" ? ["passes", "--flaky"] : ["fails", "--flaky-both"];
      throw new Error(
        `no culprit: the command ${verb} on the ${bisection.terms[held]} commit ` +
          `${short(candidate)} too.${workplace.caveat} Check the command and both ends; if it is flaky, ` +
          `add ${flag}, and if the search is backwards, ${otherDirection(settings)}.\n${HOW_TO_TAKE_BACK}`,
      );
    }
  }

  /** For a trial that finished just as another made it needless. */
  async #refuseContrary(commit: string, verdict: Verdict): Promise<void> {
    const { git, terms } = this.given.bisection;
    const { bad, good } = this.#marks;
    const pairs = { good: [[bad, commit]], bad: good.map((each) => [commit, each]), skip: [] };
    for (const [older, newer] of pairs[verdict]) {
      if (!(await git.succeeds(["merge-base", "--is-ancestor", older, newer]))) continue;
      throw new Error(
        `${short(older)} is ${terms.bad}, but its descendant ${short(newer)} is ${terms.good}, ` +
          "so the later trial is not recorded; if the command is flaky, add --flaky",
      );
    }
  }
}
