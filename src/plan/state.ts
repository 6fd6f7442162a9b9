// Where a game stands after some replies, and how one more reply changes that. Inputs are trusted
// here: plan.ts checks them.

import { checkCost, priceOf } from "../game/game.js";
import { REPLIES, type Side, SIDES } from "../game/rules.js";
import { Stretch } from "../game/stretch.js";
import type { KernelChoice } from "../kernels/choose.js";
import type { Solution } from "../kernels/kernel.js";
import { runKernels } from "../kernels/run.js";
import type { Progress } from "../progress.js";
import type { Plan, Reply } from "../types.js";

type Step = Plan["history"][number];

/** The steps so far, latest first. States share their past, so a step costs no copy. */
interface Trail {
  readonly step: Step;
  readonly before: Trail | undefined;
}

export interface State {
  /** The answers still possible. */
  readonly from: number;
  readonly to: number;
  readonly guess: number | undefined;
  readonly cost: number;
  readonly stretch: Stretch;
  readonly choice: KernelChoice;
  readonly solution: Solution | undefined;
  readonly trail: Trail | undefined;
}

export function startState(stretch: Stretch, choice: KernelChoice, progress?: Progress): State {
  return createState(stretch, choice, undefined, () =>
    runKernels("solve", stretch, choice, progress),
  );
}

export function advance(state: State, reply: Reply, guess: number): State {
  const { stretch, choice, solution } = state;
  const { game } = stretch;
  const side = sideOf(state, reply);
  const price = side ? priceOf(game, side, guess) : 0;
  const trail = { step: Object.freeze({ guess, reply, price }), before: state.trail };

  let rest: Stretch;
  if (side) rest = stretch.beside(guess, side);
  else rest = stretch.exact ? new Stretch(game, guess, guess) : stretch.without(guess);

  return createState(rest, choice, trail, () =>
    side && solution?.part
      ? solution.part(side === "lower" ? 0 : stretch.size - rest.size, rest.size)
      : runKernels("solve", rest, choice),
  );
}

function createState(
  stretch: Stretch,
  choice: KernelChoice,
  trail: Trail | undefined,
  solve: () => Solution,
): State {
  const { exact, first, last, size, game } = stretch;
  const solution = size > (exact ? 1 : 0) ? solve() : undefined;
  const cost = checkCost(game, addPaid(trail, solution?.cost ?? 0));
  const guess = solution && stretch.numberAt(solution.position);
  return {
    from: first,
    to: exact ? last : last + 1,
    guess,
    cost,
    stretch,
    choice,
    solution,
    trail,
  };
}

/** The side that a reply leaves, or undefined for "correct" and "skip". */
export function sideOf({ stretch }: State, reply: Reply): Side | undefined {
  return SIDES.find((side) => REPLIES[stretch.game.rule][side] === reply);
}

/** Whether any answer would be left on that side of the guess. */
export function isPossible({ from, to, stretch }: State, guess: number, side: Side): boolean {
  return !stretch.exact || guess !== (side === "lower" ? from : to);
}

/** Adds from the last guess back to the first, as the kernels do, so that rounding agrees. */
export function addPaid(trail: Trail | undefined, rest: number): number {
  let sum = rest;
  for (let link = trail; link; link = link.before) sum = link.step.price + sum;
  return sum;
}

export function historyOf({ trail }: State): Step[] {
  const history = [];
  for (let link = trail; link; link = link.before) history.push(link.step);
  return history.reverse();
}
