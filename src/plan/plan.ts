import {
  checkChoice,
  checkInteger,
  checkRecord,
  invalid,
  MOST_LISTED,
  quote,
  showCount,
} from "../check.js";
import { coded } from "../errors.js";
import { REPLIES } from "../rules.js";
import type { Plan, Reply, Tree } from "../types.js";
import { billOf, move, restIf, settle, type State } from "./state.js";
import { historyOf } from "./trail.js";
import { buildTree } from "./tree.js";

/** The public face of a state: frozen, and checking all that it is given. */
export class FrozenPlan implements Plan {
  readonly from: number;
  readonly to: number;
  readonly guess: number | undefined;
  readonly answer: number | undefined;
  readonly cost: number;
  readonly paid: number;
  readonly history: Plan["history"];
  readonly #state: State;

  constructor(state: State) {
    this.from = state.subproblem.first;
    this.to = state.subproblem.lastAnswer;
    this.guess = state.guess;
    this.answer = this.from === this.to ? this.from : undefined;
    this.cost = billOf(state, state.rest);
    this.paid = billOf(state, 0);
    this.history = Object.freeze(historyOf(state.trail));
    this.#state = state;
    Object.freeze(this);
  }

  after(givenReply: Reply, givenGuess = this.guess): Plan {
    const { subproblem } = this.#state;
    const reply = checkChoice("reply", givenReply, Object.values(REPLIES[subproblem.game.rule]));
    const guess = this.#checkGuess(givenGuess, "reply", reply);
    if (!subproblem.replies(guess).includes(reply)) {
      const message =
        `reply ${quote(reply)} to the guess ${guess} leaves no possible answer; ` +
        `the hidden number is from ${this.from} to ${this.to}`;
      const steps = [{ guess, reply }];
      throw coded(new RangeError(message), "CONTRADICTION", { field: "reply", steps });
    }
    return new FrozenPlan(settle(move(this.#state, guess, reply)));
  }

  replies(guess: number): Reply[] {
    if (typeof guess !== "number") throw invalid(TypeError, "guess", "a number", guess);
    return this.#state.subproblem.replies(guess);
  }

  costIf(givenGuess: number): number {
    const guess = this.#checkGuess(givenGuess, "guess", givenGuess);
    return guess === this.guess ? this.cost : billOf(this.#state, restIf(this.#state, guess));
  }

  play(givenSecret: number): Plan {
    const secret = checkInteger("secret", givenSecret, this.from, this.to);
    let state = this.#state;
    const { exactRule, game } = state.subproblem;
    for (let played = 0; state.guess !== undefined; played++) {
      // Where one reply is free or nearly so, a plan walks a number at a time, perhaps through 10¹⁵.
      if (played === MOST_LISTED) {
        const message =
          `finding ${secret} takes over ${showCount(played)} guesses; ` +
          `use fewer numbers, or prices that are less far apart`;
        throw coded(new RangeError(message), "TOO_LARGE", { field: "play", limit: played });
      }
      const side = secret > state.guess ? "higher" : "lower";
      const reply = REPLIES[game.rule][exactRule && secret === state.guess ? "free" : side];
      state = settle(move(state, state.guess, reply));
    }
    return new FrozenPlan(state);
  }

  tree(options: unknown = {}): Tree {
    const { depth = Infinity } = checkRecord("options", options, ["depth"]);
    return buildTree(this.#state, depth === Infinity ? depth : checkInteger("depth", depth, 0));
  }

  /** `field` and `value` are what the caller is told that a finished game cannot take. */
  #checkGuess(given: unknown, field: string, value: unknown): number {
    const { first, last, skipped, isOver } = this.#state.subproblem;
    if (isOver) {
      const message = `${field} is ${quote(value)}, but the game is over; stop once plan.guess is undefined`;
      throw invalid(RangeError, field, "for a game that is not over", value, message);
    }
    const guess = checkInteger("guess", given, first, last);
    if (!skipped.includes(guess)) return guess;
    const message = `guess is ${guess}, which was skipped; try another, such as ${this.guess}`;
    throw invalid(RangeError, "guess", "a number that was not skipped", guess, message);
  }
}
