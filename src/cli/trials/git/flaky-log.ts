// A bisection in which no single reply is a verdict. It goes in stages: each searches one chain, with
// both of its ends, and leaves the suspects between two of its links to the next. The stages are
// worked out afresh from all trials, so git is told of nothing until the last has ended.
//
// For example, A to E is the longest chain, and D merges a branch X, Y. The first stage may find that C
// is good and D bad. The second then searches C, X, Y, D, where all trials of E count for D.

import type { Space, Standing, Step } from "guesswise/search";
import { enclosing } from "../../../search/sides.js";
import { type Ends, noBoundary, onlyReply, untriedEnd } from "../ends.js";
import type { Outlook, Result, Tried } from "../types.js";
import { showConfidence, showRate } from "../words.js";
import { type Marks, short } from "./bisection.js";
import { type Chain, longestChain } from "./chain.js";
import { adviseAbout, pricedBy, type Question } from "./choose.js";
import { HOW_TO_TAKE_BACK } from "./journal.js";
import type { Case, CommitLog } from "./types.js";

interface Stage extends Question {
  readonly space: Space;
  readonly standing: Standing;
}

export class FlakyLog implements CommitLog {
  /** The stage that is under way, or the last. */
  #stage: Stage | undefined;
  /** The user's marks, and those of the stages that have ended. */
  #marks: Marks;
  /** What those stages have left of the doubt that is allowed. */
  #doubt = 0;
  readonly #chains = new Map<string, Chain>();

  static async open(given: Case): Promise<FlakyLog> {
    const marks = await given.bisection.marks();
    const log = new FlakyLog(given, marks, await given.bisection.openMergeBases(marks));
    await log.#survey();
    return log;
  }

  private constructor(
    private readonly given: Case,
    private readonly users: Marks,
    private readonly bases: readonly string[],
  ) {
    this.#marks = users;
  }

  get trials(): readonly Tried<string>[] {
    return this.given.journal.trials;
  }

  next(running: readonly string[]): string | undefined {
    const stage = this.#stage;
    if (!stage) return undefined;
    if (stage.standing.guess === undefined) {
      const end = untriedEnd(this.trials, this.#endsOf(stage));
      return end && running.length === 0 && !stage.skipped.has(end) ? end : undefined;
    }
    const { guess } =
      running.length > 0 ? adviseAbout(stage, stage.space, running) : stage.standing;
    return guess === undefined ? undefined : stage.commits[guess];
  }

  async add(commit: string, result: Result): Promise<void> {
    this.given.journal.add({ candidate: commit, ...result });
    if (result.reply === "skip") this.#chains.clear();
    await this.#survey();
  }

  matters(commit: string): boolean {
    return this.#stage?.standing.guess !== undefined && this.#stage.commits.includes(commit);
  }

  outlook(): Outlook {
    const { commits, weight, standing } = this.#stage!;
    const [low, high] = linksAround(this.#stage!);
    const left = weight.slice(low + 1, high + 1).reduce((sum, each) => sum + each, 0);
    const span = `${short(commits[low])}..${short(commits[high])}`;
    return { left, span, failureRate: standing.failureRate };
  }

  async conclude(): Promise<string | undefined> {
    const { bisection, journal, settings, workplace } = this.given;
    const [stage, { bad, good, skipped }, { users }] = [this.#stage, this.#marks, this];
    if (!stage) return undefined;
    if (!hasBoundary(stage) || onlyReply(this.trials) === "pass") {
      const reason = noBoundary(this.trials, this.#endsOf(stage), short, settings);
      throw new Error(`no culprit: ${reason}.${workplace.caveat}\n${HOW_TO_TAKE_BACK}`);
    }
    if (!isNarrowed(stage)) {
      throw new Error(`no culprit: no one boundary fits these replies.\n${HOW_TO_TAKE_BACK}`);
    }
    for (const commit of good) if (!users.good.includes(commit)) await journal.tell("good", commit);
    for (const commit of skipped) {
      const isMarked = users.skipped.has(commit) || commit === bad || good.includes(commit);
      if (!isMarked) await journal.tell("skip", commit);
    }
    if (bad !== users.bad) await journal.tell("bad", bad);
    if (!this.bases.includes(bad)) {
      bisection.closeMergeBases(this.bases.filter((it) => skipped.has(it)));
    }

    const side = bisection.terms[journal.verdictOf("fail")];
    const rate = `${side} commits fail ${showRate(stage.standing.failureRate!)} of the time`;
    return `${showConfidence(settings.confidence + this.#doubt)} sure; ${rate}`;
  }

  #endsOf({ commits }: Stage): Ends<string> {
    const [older, newer] = [commits[0], commits.at(-1)];
    return this.given.settings.reverse
      ? { fail: older, pass: newer }
      : { pass: older, fail: newer };
  }

  async #survey(): Promise<void> {
    const skips = this.trials.filter(({ reply }) => reply === "skip").map((it) => it.candidate);
    let marks: Marks = { ...this.users, skipped: new Set([...this.users.skipped, ...skips]) };
    let [doubt, stage] = [1 - this.given.settings.confidence, undefined as Stage | undefined];
    // Trials of earlier chains count for this one's ends, and keep what they showed of the rate.
    const isAbove = new Map<string, boolean>();

    while (!this.bases.includes(marks.bad)) {
      const base = this.bases.find((it) => !marks.good.includes(it) && !marks.skipped.has(it));
      const chain = base
        ? { commits: [base, marks.bad], weights: [1, 1] }
        : await this.#chainOf(marks);
      const isUntried = (commit: string): boolean => !marks.skipped.has(commit);
      const isNeeded = !stage || chain.commits.slice(0, -1).some(isUntried);
      if (chain.commits.length === 0 || !isNeeded) break;

      const isLast = !base && chain.weights.every((weight) => weight === 1);
      stage = this.#stageOf(chain, marks, isAbove, isLast ? doubt : doubt / 2);
      if (stage.standing.guess !== undefined || !hasBoundary(stage) || !isNarrowed(stage)) break;
      const [low, high] = linksAround(stage);
      const { commits } = stage;
      commits.forEach((it, at) => (at <= low || at >= high) && isAbove.set(it, at >= high));
      marks = { ...marks, bad: commits[high], good: [...new Set([commits[low], ...marks.good])] };
      doubt -= 1 - stage.standing.confidence!;
    }
    [this.#stage, this.#marks, this.#doubt] = [stage, marks, doubt];
  }

  #stageOf(chain: Chain, marks: Marks, isAbove: Map<string, boolean>, doubt: number): Stage {
    const commits = [marks.good[0], ...chain.commits];
    const places = new Map(commits.map((commit, place) => [commit, place]));
    const history = this.trials.flatMap(({ candidate, reply }): Step[] => {
      const endOfItsSide = isAbove.get(candidate) ? commits.length - 1 : 0;
      const guess = places.get(candidate) ?? (isAbove.has(candidate) ? endOfItsSide : undefined);
      return guess === undefined || reply === "skip" ? [] : [{ guess, reply }];
    });
    // That the good end is bad, or the bad one good, is as likely as the commit beside it.
    const weight = [chain.weights[0], ...chain.weights, chain.weights.at(-1)!];
    const skipped = new Set([...marks.skipped, ...this.given.workplace.blocked]);
    const question = { commits, weight, skipped, history };
    const space = { ...pricedBy(this.given)(commits), confidence: 1 - Math.max(doubt, 1e-12) };
    return { ...question, space, standing: adviseAbout(question, space, []) };
  }

  async #chainOf(marks: Marks): Promise<Chain> {
    const key = [marks.bad, ...marks.good].join();
    const chain =
      this.#chains.get(key) ??
      longestChain(await this.given.bisection.suspects(marks), marks.skipped);
    this.#chains.set(key, chain);
    return chain;
  }
}

/** The places of the two links that enclose what is in doubt. */
function linksAround({ commits, standing }: Stage): [number, number] {
  const { below, above } = enclosing(standing);
  const last = commits.length - 1;
  return [Math.max(Math.min(below, last - 1), 0), Math.min(Math.max(above, 1), last)];
}

/** False where `advise` gave up with links still in doubt. */
function isNarrowed(stage: Stage): boolean {
  const [low, high] = linksAround(stage);
  return stage.commits.slice(low + 1, high).every((commit) => stage.skipped.has(commit));
}

/** False where the chain's two ends have turned out alike. */
function hasBoundary({ commits, standing }: Stage): boolean {
  const { below, above } = enclosing(standing);
  return above > 0 && below < commits.length - 1;
}
