// Where a game stands after some replies, and how one more reply changes that. Inputs are trusted
// here: plan.ts checks them.

import { checkCost, priceOf, tieFactor } from "../game/game.js";
import type { Subproblem } from "../game/subproblem.js";
import { chanceOf } from "../game/weights.js";
import type { Solution } from "../kernels/range-table.js";
import { runKernels, type Settings } from "../kernels/run.js";
import { sideOf } from "../rules.js";
import type { Reply } from "../types.js";
import { addPaid, extend, type Trail } from "./trail.js";

/** The game after a reply, before anything is solved. */
export interface Move {
  readonly subproblem: Subproblem;
  readonly trail: Trail | undefined;
  readonly settings: Settings;
  /** A table from an earlier step, if it holds this subproblem. */
  readonly table: Solution["table"];
}

export interface State extends Move {
  /** Undefined when the game is over. */
  readonly guess: number | undefined;
  /** The cost of what is to come. */
  readonly rest: number;
}

export function startState(subproblem: Subproblem, settings: Settings): State {
  const start = { subproblem, trail: undefined, settings, table: undefined };
  if (subproblem.isOver) return settle(start);
  const { answer, kernel } = runKernels("solve", subproblem, settings);
  return solved({ ...start, settings: { choice: settings.choice, begunBy: kernel } }, answer);
}

export function move(state: State, guess: number, reply: Reply): Move {
  const { game } = state.subproblem;
  const side = sideOf(game.rule, reply);
  const price = side ? priceOf(game, side, guess) : 0;
  const subproblem = state.subproblem.after(guess, reply);
  // At worst, a part costs no more than the whole; and after the plan's own guess, no more than is left.
  const ceiling = side && state.rest - (guess === state.guess ? price : 0);
  return {
    subproblem,
    trail: extend(state.trail, { guess, reply, price }),
    settings: { choice: state.settings.choice, begunBy: state.settings.begunBy, ceiling },
    table: state.table?.holds(subproblem) ? state.table : undefined,
  };
}

/** Finds the next guess. */
export function settle(move: Move): State {
  const { subproblem, trail, settings, table } = move;
  if (subproblem.isOver) return { subproblem, trail, settings, table, guess: undefined, rest: 0 };
  return solved(move, table?.solve(subproblem) ?? runKernels("solve", subproblem, settings).answer);
}

function solved({ subproblem, trail, settings }: Move, { cost, position, table }: Solution): State {
  return { subproblem, trail, settings, table, guess: subproblem.numberAt(position), rest: cost };
}

/** The cost of what is to come, where the next guess is not wanted. */
export function restOf({ subproblem, settings, table }: Move): number {
  if (subproblem.isOver) return 0;
  return table?.cost(subproblem) ?? runKernels("cost", subproblem, settings).answer;
}

/** The whole bill: what was paid up to `move`, and `rest`. */
export function billOf({ subproblem: { game }, trail }: Move, rest: number): number {
  return checkCost(game, addPaid(game, trail, rest));
}

/** The cost of what is to come if `guess` is next. */
export function restIf(state: State, guess: number): number {
  const { subproblem } = state;
  const { rule, objective } = subproblem.game;
  let rest = 0;
  for (const reply of subproblem.replies(guess)) {
    if (!sideOf(rule, reply)) continue;
    const next = move(state, guess, reply);
    const { price } = next.trail!.step;
    if (objective === "worst") rest = Math.max(rest, price + restOf(next));
    else {
      const chance = chanceOf(next.subproblem, subproblem);
      if (chance > 0) rest += chance * price + chance * restOf(next);
    }
  }
  return rest <= state.rest * tieFactor(subproblem.game) ? state.rest : rest;
}
