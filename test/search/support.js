import { advise } from "guesswise/search";
import { thresholdReply } from "../support/searches.js";

export const pass = (guess) => ({ guess, reply: "pass" });
export const fail = (guess) => ({ guess, reply: "fail" });
export const skip = (guess) => ({ guess, reply: "skip" });

/** Follows the advice until it ends, or until the history has `most` steps. */
export function converse(space, replyTo, { history = [], most = Infinity } = {}) {
  let standing = advise(space, history);
  while (standing.guess !== undefined && standing.history.length < most) {
    const { guess } = standing;
    standing = advise(space, [...standing.history, { guess, reply: replyTo(guess) }]);
  }
  return standing;
}

/** The same, where failures start at `answer`. */
export function follow(space, answer, { broken = () => false, ...options } = {}) {
  const replyTo = (guess) => (broken(guess) ? "skip" : thresholdReply(guess, answer));
  return converse(space, replyTo, options);
}

/** Replies that fail by chance: at the rate `above` from `answer` on, and `below` before it. */
export function byChance(answer, { below = 0, above = 0 }, next) {
  return (guess) => (next() < (guess < answer ? below : above) ? "fail" : "pass");
}
