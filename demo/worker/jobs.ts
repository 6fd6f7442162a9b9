// All that the page asks of its workers. Each job is whole in itself, since cancelling replaces a
// worker; what is kept between jobs only saves time.

import { minCosts } from "guesswise";
import { FieldError, type Settings } from "../settings.js";
import type { Terms } from "../words.js";
import { halvingBill, planBill } from "./bills.js";
import { chartPoints, type Point } from "./chart.js";
import { solveOrRefuse } from "./limits.js";
import { type Reading, readList } from "./list.js";
import { type Path, Plans } from "./plans.js";
import { answerGuess, type Move, type Position, positionOf } from "./play.js";
import { compare, type Comparison, prefixCount } from "./prefixes.js";
import type { Report } from "./report.js";
import { type Setup, setUp } from "./setup.js";
import { type Cells, tableCells } from "./table.js";
import { bestNode, halvingNode, type Node, type Strategy } from "./tree.js";

export interface Overview extends Terms {
  readonly halving: number;
  readonly prefixCount: number;
  readonly flat: boolean;
  readonly position: Position;
}

export interface Bills {
  readonly best: number;
  readonly halving: number;
}

export type ListSummary = Omit<Reading, "prices"> & { readonly count: number };

export class Jobs {
  readonly #settings: Settings;
  readonly #report: Report;
  #knownReading: Reading | undefined;
  #knownSetup: Setup | undefined;
  readonly #plans = new Plans(() => {
    const onProgress = (fraction: number): void => this.#report("Solving", fraction);
    return solveOrRefuse(this.#setup, { onProgress });
  });

  constructor(settings: Settings, report: Report) {
    this.#settings = settings;
    this.#report = report;
  }

  list(): ListSummary {
    this.#report("Reading the list");
    const { prices, ...summary } = this.#reading;
    return { ...summary, count: prices.length };
  }

  overview(): Overview {
    this.#report("Solving");
    const setup = this.#setup;
    const { n, rule, objective, flat } = setup;
    const position = positionOf(setup, this.#plans.at([]));
    const halving = halvingBill(setup, objective, n);
    return { n, rule, objective, flat, position, halving, prefixCount: prefixCount(setup) };
  }

  /** By the measure that the plan does not minimise. */
  otherBills(objective: Terms["objective"]): Bills {
    const [setup, plan] = [this.#setup, this.#plans.at([])];
    this.#report("Following the plan to every answer");
    return {
      best: planBill(setup, objective, plan),
      halving: halvingBill(setup, objective, setup.n),
    };
  }

  move(path: Path, text: string): Move {
    this.#report("Finding the reply to your guess");
    return answerGuess(this.#setup, this.#plans, path, text);
  }

  node(strategy: Strategy, path: Path): Node {
    this.#report("Growing the tree");
    return strategy === "best"
      ? bestNode(this.#setup, this.#plans, path)
      : halvingNode(this.#setup, path);
  }

  chart(): Point[] {
    return chartPoints(this.#setup, this.#report);
  }

  cells(): Cells {
    this.#report("Filling the table");
    return tableCells(this.#setup);
  }

  prefixes(): number[] {
    this.#report("Listing the costs");
    return minCosts(this.#setup.gameOn(1, prefixCount(this.#setup)));
  }

  compare(): Comparison {
    this.#report("Timing both");
    return compare(this.#setup);
  }

  get #reading(): Reading {
    const { list, column } = this.#settings;
    return (this.#knownReading ??= readList(list, column || undefined));
  }

  get #setup(): Setup {
    return (this.#knownSetup ??= setUp(this.#settings, () => {
      const { prices, problem } = this.#reading;
      if (problem) throw new FieldError(problem.field, problem.message);
      return prices;
    }));
  }
}
