import { checkRecord, mustBe } from "../check.js";
import { advise } from "./advise.js";
import { STEP_REPLIES } from "./history.js";
import type { Space, Standing, Step } from "./types.js";

/**
 * Tries one number. `true` is "pass" and `false` is "fail".
 * @example const probe: Probe = async (size) => (await upload(size)).ok;
 */
export type Probe = (
  guess: number,
) => boolean | Step["reply"] | PromiseLike<boolean | Step["reply"]>;

export interface SearchOptions {
  /**
   * Steps to resume from.
   * @example await search(space, probe, { history: JSON.parse(saved) })
   */
  history?: readonly Step[] | undefined;
  /**
   * Awaited after each reply, before anything else can go wrong.
   * @example await search(space, probe, { onStep: (history) => save(JSON.stringify(history)) })
   */
  onStep?: ((history: Step[]) => unknown) | undefined;
  /**
   * Rejects the search with the signal's reason, before the next try.
   * @example await search(space, probe, { signal: AbortSignal.timeout(3_600_000) })
   */
  signal?: AbortSignal | undefined;
}

/**
 * Finds where failures start, by trying each advised guess, one at a time.
 *
 * @param space The numbers, prices and weights. They are read again before each try.
 * @param probe Tries a number. If it throws, the search is rejected with its error.
 * @param options How to save, resume and stop.
 * @example
 * const { lastPass } = await search({ to: 65_536, price: { pass: 5, fail: 185 } }, fitsInMemory);
 */
export async function search(
  space: Space,
  probe: Probe,
  options: SearchOptions = {},
): Promise<Standing> {
  if (typeof probe !== "function") throw new TypeError(mustBe("probe", "a function", probe));
  const { history, onStep, signal } = checkOptions(options);

  signal?.throwIfAborted();
  let standing = advise(space, history);
  while (standing.guess !== undefined) {
    signal?.throwIfAborted();
    const { guess } = standing;
    const steps = [...standing.history, { guess, reply: checkReply(guess, await probe(guess)) }];
    await onStep?.(steps.map((step) => ({ ...step })));
    standing = advise(space, steps);
  }
  return standing;
}

function checkOptions(options: SearchOptions): SearchOptions {
  checkRecord("options", options, ["history", "onStep", "signal"]);
  const { onStep, signal } = options;
  if (onStep !== undefined && typeof onStep !== "function") {
    throw new TypeError(mustBe("onStep", "a function", onStep));
  }
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function") {
    throw new TypeError(mustBe("signal", "an AbortSignal", signal));
  }
  return options;
}

function checkReply(guess: number, result: unknown): Step["reply"] {
  if (typeof result === "boolean") return result ? "pass" : "fail";
  const reply = STEP_REPLIES.find((reply) => reply === result);
  if (reply) return reply;
  throw new TypeError(mustBe(`probe(${guess})`, 'true, false, "pass", "fail" or "skip"', result));
}
