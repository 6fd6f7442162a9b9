/** How a game is played: guess the number itself, or find the first number that fails. */
export type Rule = "exact" | "threshold";

interface Replies {
  /** "lower" and "higher" are said of the hidden number. */
  exact: "lower" | "higher" | "correct";
  /** "skip" means that this number cannot be tried. */
  threshold: "pass" | "fail" | "skip";
}

/** What a guess can be answered with under the rule `R`. */
export type Reply<R extends Rule = Rule> = Replies[R];

/** An array or typed array, whose entry 0 is the price of `from`; or a function of the number guessed. */
export type Prices = ArrayLike<number> | ((guess: number) => number);

interface Range {
  /** The first number. Default 1, but required with a list of prices. */
  from?: number | undefined;
  /** The last number. May be left out with a list of prices, and must agree with it otherwise. */
  to?: number | undefined;
  /** A promise that the price function never falls, so that it need not be called for every number. */
  nondecreasing?: boolean | undefined;
}

interface ExactGame extends Range {
  /** The classic game: a number hides in `from..to`, and every wrong guess is paid for. */
  rule?: "exact" | undefined;
  /** Default: guessing x costs x. A pair prices each reply. */
  price?: Prices | { lower: Prices; higher: Prices } | undefined;
}

interface ThresholdGame extends Range {
  /** The first number that fails is hidden, `to + 1` if none does. Every pass and fail is paid for. */
  rule: "threshold";
  /** Default: guessing x costs x. A pair prices each reply. */
  price?: Prices | { pass: Prices; fail: Prices } | undefined;
}

/** A range that hides a number, the rule of the search, and what each guess costs. */
export type Game<R extends Rule = Rule> = { exact: ExactGame; threshold: ThresholdGame }[R];

export interface Options {
  /** Default "auto": the fastest kernel that fits. "cubic" runs the O(n³) core or refuses. */
  kernel?: "auto" | "cubic" | undefined;
  /** Called several times a second during this call's long work. Throwing from it cancels. */
  onProgress?: ((fraction: number) => void) | undefined;
}

/** A way to play that never spends more than `cost`. Immutable, and needs no disposal. */
export interface Plan<R extends Rule = Rule> {
  /** The smallest answer still possible. */
  readonly from: number;
  /** The largest answer still possible. A fresh threshold plan's is the game's `to + 1`. */
  readonly to: number;
  /** An optimal next guess; undefined when the game is over. */
  readonly guess: number | undefined;
  /** Set once `from === to`. Skips can end a game with a range and no answer. */
  readonly answer: number | undefined;
  /** The whole bill at worst, `paid` included. */
  readonly cost: number;
  readonly paid: number;
  /** The guesses so far. Pass each step to `after` on a fresh plan to resume. */
  readonly history: readonly {
    readonly guess: number;
    readonly reply: Reply<R>;
    readonly price: number;
  }[];

  /** The best plan after a reply, to the advised guess or to any other number still worth guessing. */
  after(reply: Reply<R>, guess?: number | undefined): Plan<R>;
  /** Follows the plan to the end against a known hidden number. */
  play(secret: number): Plan<R>;
  /** The plan as plain JSON data. With `depth`, only that many levels of guesses. */
  tree(options?: { depth?: number | undefined } | undefined): Tree<R>;
}

/** The fields mean what a plan's do. Nodes at the end, or at the cut, have no `guess` or `next`. */
export interface Tree<R extends Rule = Rule> {
  from: number;
  to: number;
  cost: number;
  guess?: number;
  answer?: number;
  /** Each reply that can be given, "correct" and "skip" aside. */
  next?: { [K in Reply<R>]?: Tree<R> };
}
