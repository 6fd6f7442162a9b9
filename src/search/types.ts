import type { Prices, Weights } from "guesswise";

/** The numbers that can be tried, what each try costs, and where failures are likely to start. */
export interface Space {
  /**
   * The first number. Default 1, but required with a list.
   * @example advise({ from: -40, to: 120 })
   */
  from?: number | undefined;
  /**
   * No larger number is tried. May be left out with a list, and must agree with it otherwise.
   * @example advise({ to: 65_536 })
   */
  to?: number | undefined;
  /**
   * Default 1. Only `from`, `from + step`, … are tried, and a list has one entry for each.
   * @example advise({ from: 8, to: 4096, step: 8 })
   */
  step?: number | undefined;
  /**
   * What a try costs, in any unit. Default 1. A pair prices each reply.
   * @example advise({ to: 4096, price: { pass: 20, fail: (size) => 200 + size / 100 } })
   */
  price?: number | Prices | { pass: number | Prices; fail: number | Prices } | undefined;
  /**
   * How likely each number is to be the first that fails, on any scale. The one after the last
   * stands for "none fails". Default: equal.
   * @example advise({ to: 65_536, weight: (size) => 1 / size }) // each doubling is as likely
   */
  weight?: Weights | undefined;
}

/**
 * One try and its outcome. "skip" means that this number cannot be tried.
 * @example const step: Step = { guess: 512, reply: "pass" };
 */
export interface Step {
  guess: number;
  reply: "pass" | "fail" | "skip";
}

/** Where a search stands, as plain JSON data. */
export interface Standing {
  /**
   * What to try next; undefined when nothing is left to try.
   * @example advise({ to: 7 }).guess // 4
   */
  guess: number | undefined;
  /**
   * The largest number known to pass.
   * @example advise({ to: 7 }, [{ guess: 4, reply: "pass" }]).lastPass // 4
   */
  lastPass: number | undefined;
  /**
   * The smallest number known to fail.
   * @example advise({ to: 7 }, [{ guess: 4, reply: "fail" }]).firstFail // 4
   */
  firstFail: number | undefined;
  /**
   * Skipped numbers between those two, in rising order. Any that are left at the end hide the
   * boundary.
   * @example advise({ to: 7 }, [{ guess: 4, reply: "skip" }]).skipped // [4]
   */
  skipped: number[];
  /**
   * The steps so far. Store them to resume.
   * @example await search(space, probe, { history: standing.history })
   */
  history: Step[];
}
