import type { Plan } from "guesswise";
import { difference, showAverage, showMoney } from "../../text/numbers.js";
import type { Setup } from "./setup.js";
import { type Move, parseMove, VOCABULARIES } from "./player-input.js";
import { isAsGood, TOO_DEAR, unlessTooDear } from "./other-guess.js";

/** One game of `play`: where it stands, and what to say of that. */
export class GameInPlay {
  private plan: Plan;
  /** The advised guess, or the player's own. */
  private guess: number | undefined;
  private readonly earlier: Plan[] = [];
  private readonly offer: string;

  constructor(
    private readonly start: Plan,
    private readonly setup: Setup,
    /** Whether a person types the replies. Programs rely on what a pipe is told. */
    readonly typed: boolean,
  ) {
    this.plan = start;
    this.guess = start.guess;
    this.offer = VOCABULARIES[setup.rule].offer[typed ? "typed" : "piped"];
  }

  isOver(): boolean {
    return this.guess === undefined;
  }

  greeting(): string {
    const more = this.typed ? ",\nundo to take back a step, or quit." : ".";
    return `Reply ${this.offer}; a first letter will do. Type a number to make your own guess${more}`;
  }

  prompt(): string {
    const { plan, guess } = this;
    const cost = guess === plan.guess ? plan.cost : unlessTooDear(() => plan.costIf(guess!));
    const toCome = cost === undefined ? `${TOO_DEAR} in all` : this.toCome(cost) + this.loss(cost);
    return `${this.range()}, paid ${showMoney(plan.paid)}, ${toCome}. Guess ${guess}: `;
  }

  result(): string {
    const { cost } = this.start;
    const best =
      this.setup.objective === "worst"
        ? `needs at most ${showMoney(cost)}`
        : `pays ${showAverage(cost)} on average`;
    return `${this.outcome()}. Paid ${showMoney(this.plan.paid)}; the best plan ${best}.`;
  }

  /** Throws, and changes nothing, where the line is no legal move. */
  take(text: string): "quit" | void {
    const move = parseMove(text, VOCABULARIES[this.setup.rule].words, this.offer);
    if (move === "quit") return move;
    if (move === "undo") this.undo();
    else this.make(move);
  }

  /** Of a whole bill of `cost`. */
  private toCome(cost: number): string {
    const rest = difference(cost, this.plan.paid);
    return this.setup.objective === "worst"
      ? `${showMoney(rest)} more is enough`
      : `${showAverage(rest)} more on average`;
  }

  /** Tells a person how a guess of their own, with a whole bill of `cost`, compares with the best. */
  private loss(cost: number): string {
    const { plan, setup } = this;
    if (!this.typed || this.guess === plan.guess) return "";
    if (isAsGood(cost, plan, setup)) return ` (as good as guessing ${plan.guess})`;
    const show = setup.objective === "worst" ? showMoney : showAverage;
    return ` (guessing ${plan.guess} would save ${show(difference(cost, plan.cost))})`;
  }

  private make({ reply, guess = this.guess! }: Move): void {
    const { plan } = this;
    if (plan.replies(guess).length === 0) throw this.refusal(guess);
    if (reply) {
      this.plan = plan.after(reply, guess);
      this.earlier.push(plan);
    }
    this.guess = reply ? this.plan.guess : guess;
  }

  /** Takes back the player's own guess if it still waits for a reply, or else the last reply. */
  private undo(): void {
    if (this.guess === this.plan.guess) {
      if (this.earlier.length === 0) throw new Error("there is nothing to undo");
      this.plan = this.earlier.pop()!;
    }
    this.guess = this.plan.guess;
  }

  /** Under the threshold rule, the answer after the last number stands for "none fails". */
  private mayNoneFail(): boolean {
    return this.setup.rule === "threshold" && this.plan.to === this.start.to;
  }

  private range(): string {
    const { from, to } = this.plan;
    if (!this.typed || !this.mayNoneFail()) return `${from}..${to}`;
    return `${from < to - 1 ? `${from}..${to - 1}` : from} or none fails`;
  }

  private outcome(): string {
    const { answer } = this.plan;
    if (answer === undefined) return `Only skipped numbers are left: it is one of ${this.range()}`;
    if (!this.mayNoneFail()) return `It is ${answer}`;
    return this.typed ? "None fails" : `It is ${answer}: no number fails`;
  }

  /** Why a number cannot be guessed. */
  private refusal(guess: number): Error {
    const { from, to, history, guess: advised } = this.plan;
    if (guess >= from && guess < to && history.some((step) => step.guess === guess)) {
      return new Error(`${guess} was skipped; try another, such as ${advised}`);
    }
    const last = this.setup.rule === "exact" ? to : to - 1;
    return new Error(`a guess must be from ${from} to ${last}, but is ${guess}`);
  }
}
