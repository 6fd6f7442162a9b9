// All that the page asks of its worker. Each job is whole in itself, since cancelling replaces the
// worker; the plans that are kept only save time.

import { minCost, minCosts, type Plan, type Reply, solve, type Tree } from "guesswise";
import * as reference from "guesswise/reference";
import { FieldError, PASTED, type Settings } from "../settings.js";
import { halvingCost } from "./halving.js";
import { inField, readInteger, type Setup, setUp } from "./setup.js";

/** The guesses and replies that lead from the start of the game to some point in it. */
export type Path = readonly { readonly guess: number; readonly reply: Reply }[];

export interface Overview {
  readonly halving: number;
  readonly tableSize: number;
  readonly position: Position;
  readonly tree: Tree;
}

export interface Position extends Omit<Plan, "after" | "play" | "tree"> {
  /** The numbers worth guessing, where they are few enough to show. */
  readonly choices: readonly { readonly guess: number; readonly price: number }[];
}

export interface Point {
  readonly n: number;
  readonly best: number;
  readonly halving: number;
}

export interface Comparison {
  readonly size: number;
  readonly differences: number;
  readonly wasmMilliseconds: number;
  readonly referenceMilliseconds: number;
}

const TABLE_SIZE = 200;
const MOST_CHOICES = 40;
const CHART_POINTS = 200;
/** Up to here, all prefixes at once are quicker than one cost for each point of the chart. */
const MOST_PREFIXES = 100_000;

export class Jobs {
  readonly #setup: Setup;
  readonly #sizeField: "n" | "list";
  readonly #onProgress: (fraction: number) => void;
  readonly #plans = new Map<string, Plan>();

  constructor(settings: Settings, onProgress: (fraction: number) => void) {
    this.#setup = setUp(settings);
    this.#sizeField = settings.prices === PASTED ? "list" : "n";
    this.#onProgress = onProgress;
  }

  overview(): Overview {
    const { n } = this.#setup;
    const plan = inField(this.#sizeField, () => this.#planAt([]));
    return {
      halving: halvingCost(this.#setup, n),
      tableSize: this.#tableSize,
      position: this.#positionOf(plan),
      tree: plan.tree({ depth: firstLevels(n) }),
    };
  }

  /** One more level of the tree. */
  branch(path: Path): Tree {
    return this.#planAt(path).tree({ depth: 1 });
  }

  /** The opponent has hidden nothing: it gives whichever reply costs the player most. */
  worstReply(path: Path, text: string): Position {
    const plan = this.#planAt(path);
    const last = this.#lastGuess(plan);
    const guess = readInteger("guess", text);
    if (guess < plan.from || guess > last) {
      throw new FieldError("guess", `a guess must be from ${plan.from} to ${last}`);
    }
    const exact = this.#setup.rule === "exact";
    const replies: Reply[] = [];
    if (guess < plan.to) replies.push(exact ? "higher" : "pass");
    if (guess > plan.from || !exact) replies.push(exact ? "lower" : "fail");
    const outcomes = replies.map((reply) => this.#planAt([...path, { guess, reply }]));
    outcomes.sort((a, b) => b.cost - a.cost || b.to - b.from - (a.to - a.from));
    return this.#positionOf(outcomes[0]);
  }

  chart(): Point[] {
    const { n, nondecreasing, gameUpTo } = this.#setup;
    const prefixes =
      nondecreasing && n > MOST_PREFIXES
        ? undefined
        : minCosts(gameUpTo(n), { onProgress: (fraction) => this.#onProgress(fraction / 2) });
    const count = prefixes ? Math.min(n, CHART_POINTS) : CHART_POINTS / 4;
    return Array.from({ length: count }, (_, index) => {
      const share = (index + 1) / count;
      this.#onProgress(prefixes ? (1 + share) / 2 : share);
      const to = Math.round(n * share);
      const best = prefixes ? prefixes[to] : minCost(gameUpTo(to));
      return { n: to, best, halving: halvingCost(this.#setup, to) };
    });
  }

  table(): number[] {
    return minCosts(this.#setup.gameUpTo(this.#tableSize));
  }

  compare(): Comparison {
    const game = this.#setup.gameUpTo(this.#tableSize);
    const [fast, plain] = [minCosts(game), reference.minCosts(game)];
    return {
      size: this.#tableSize,
      differences: plain.filter((cost, n) => cost !== fast[n]).length,
      wasmMilliseconds: time(() => minCosts(game)),
      referenceMilliseconds: time(() => reference.minCosts(game)),
    };
  }

  get #tableSize(): number {
    return Math.min(TABLE_SIZE, this.#setup.longest);
  }

  #planAt(path: Path): Plan {
    const key = path.map(({ guess, reply }) => guess + reply).join();
    const step = path.at(-1);
    const plan =
      this.#plans.get(key) ??
      (step
        ? this.#planAt(path.slice(0, -1)).after(step.reply, step.guess)
        : solve(this.#setup.gameUpTo(this.#setup.n), { onProgress: this.#onProgress }));
    this.#plans.set(key, plan);
    return plan;
  }

  #lastGuess({ to }: Plan): number {
    return this.#setup.rule === "exact" ? to : to - 1;
  }

  #positionOf(plan: Plan): Position {
    const count = this.#lastGuess(plan) - plan.from + 1;
    const length = plan.guess !== undefined && count <= MOST_CHOICES ? count : 0;
    const guesses = Array.from({ length }, (_, index) => plan.from + index);
    return {
      ...plan,
      choices: guesses.map((guess) => ({ guess, price: this.#setup.priceOf(guess) })),
    };
  }
}

/** A small tree is shown whole. Longer numbers leave room for fewer nodes. */
function firstLevels(n: number): number | undefined {
  if (n <= 24) return undefined;
  return n < 100_000 ? 3 : 2;
}

/** Browsers blur their clocks, so this is the mean of as many calls as fit in a fifth of a second. */
function time(work: () => void): number {
  const start = performance.now();
  let calls = 0;
  for (; performance.now() - start < 200; calls++) work();
  return (performance.now() - start) / calls;
}
