// The opponent in a game that is played on the page.

import type { Plan, Reply } from "guesswise";
import { isRefusal } from "../../src/errors.js";
import { difference } from "../../src/text/numbers.js";
import { FieldError } from "../settings.js";
import { sameCost, show } from "../words.js";
import { paidReplies, type Path, type Plans } from "./plans.js";
import { lastGuess, readInteger, type Setup } from "./setup.js";

export interface Position extends Pick<Plan, "from" | "to" | "guess" | "cost" | "paid"> {
  readonly path: Path;
  /** The numbers worth guessing, where they are few enough to show. */
  readonly choices: readonly { readonly guess: number; readonly price: number }[];
}

export interface Move {
  readonly guess: number;
  readonly reply: Reply;
  readonly price: number;
  /** How much the guess added to the cost. */
  readonly waste: number;
  readonly position: Position;
}

const MOST_CHOICES = 40;

export function positionOf({ priceOf }: Setup, plan: Plan): Position {
  const { from, to, guess, cost, paid, history } = plan;
  const length = to - from < MOST_CHOICES ? to - from + 1 : 0;
  const choices = Array.from({ length }, (_, index) => from + index)
    .filter((number) => plan.replies(number).length > 0)
    .map((number) => ({ guess: number, price: priceOf(number) }));
  return { from, to, guess, cost, paid, path: history, choices };
}

export function answerGuess(setup: Setup, plans: Plans, path: Path, text: string): Move {
  const plan = plans.at(path);
  const guess = readInteger("guess", text);
  if (!Number.isSafeInteger(guess) || plan.replies(guess).length === 0) {
    const range = `from ${show(plan.from)} to ${show(lastGuess(setup, plan.to))}`;
    throw new FieldError("guess", `a guess must be ${range}`);
  }
  function after(reply: Reply): Plan {
    try {
      return plans.at([...path, { guess, reply }]);
    } catch (error) {
      if (!isRefusal(error, "OVERFLOW") && !isRefusal(error, "TOO_MUCH_WORK")) throw error;
      const advice = `try one nearer to ${show(plan.guess!)}`;
      throw new FieldError("guess", `that guess costs too much to work out exactly; ${advice}`);
    }
  }

  const worst = setup.objective === "worst";
  const next = worst
    ? dearest(paidReplies(plan, guess).map(after))
    : drawn(
        plan,
        plan.replies(guess).flatMap((reply) => (reply === "skip" ? [] : after(reply))),
      );
  // At worst `costIf` is the dearest reply's cost, and a large game need not be solved for it again.
  const cost = worst ? next.cost : plan.costIf(guess);
  return {
    ...next.history.at(-1)!,
    waste: sameCost(setup, cost, plan.cost) ? 0 : difference(cost, plan.cost),
    position: positionOf(setup, next),
  };
}

/** Nothing is hidden: the reply is whichever costs the player most, or else leaves the most. */
function dearest(outcomes: Plan[]): Plan {
  return outcomes.sort(
    (a, b) => b.cost - a.cost || b.to - b.from - (a.to - a.from) || b.to - a.to,
  )[0];
}

/** Drawing from the answers that are left is as fair as having drawn one at the start. */
function drawn({ from, to }: Plan, outcomes: Plan[]): Plan {
  const answer = from + Math.floor(Math.random() * (to - from + 1));
  return outcomes.find((outcome) => outcome.from <= answer && answer <= outcome.to)!;
}
