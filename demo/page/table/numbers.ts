// The numbers in the table's cells: with as many digits as there is room for, and marked if rounded.

import { show, showBill, type Terms } from "../../words.js";
import type { Cells } from "../../worker/table.js";
import { byId, html } from "../dom.js";
import { type Cell, costOf, guessOf, stepOf } from "./cells.js";
import { colouring, inkOn, type Shading } from "./heat.js";

export interface Picture {
  readonly game: Terms;
  readonly cells: Cells;
  readonly shading: Shading;
  /** How many cells the DP has filled. */
  readonly filled: number;
}

/** In pixels. */
const [SMALLEST_FONT, EASY_FONT, LARGEST_FONT] = [9.5, 12, 16];
/** A digit is at most two thirds as wide as its font is large, and a point or a comma half of that. */
const DIGIT = 0.66;
/** The significant digits to try, in order. Whole digits are never rounded away. */
const DIGITS = [Infinity, 4, 3, 2, 1];

const numbers = byId("dp-numbers");
const note = byId("dp-digits");

/** `side` is that of one cell, in pixels. */
export function drawNumbers(picture: Picture, side: number): void {
  const { cells, shading, filled } = picture;
  const all = Array.from({ length: cells.size }, (_, index) => index + 1);
  const fit = side >= 1.5 * SMALLEST_FONT ? chooseFit(picture, all, side) : undefined;
  numbers.hidden = !fit;
  note.textContent = fit
    ? ""
    : "The numbers do not fit in the cells. Choose a cell to see its own.";
  if (!fit) return numbers.replaceChildren();

  const { digits, font } = fit;
  const colourOf = colouring(cells, shading);
  function createCell(cell: Cell): HTMLElement {
    if (cell.last < cell.first) return html("td", {});
    const text = textOf(picture, cell, digits);
    const isRounded = text !== textOf(picture, cell, Infinity);
    if (isRounded) {
      note.textContent = "Numbers in italics are rounded. Choose a cell for more digits.";
    }
    const shown = stepOf(cells.size, cell) <= filled ? text : "";
    const entry = html("td", { class: isRounded ? "range rounded" : "range" }, shown);
    entry.style.color = inkOn(colourOf(cell));
    return entry;
  }
  numbers.style.fontSize = `${font}px`;
  numbers.replaceChildren(
    ...all.map((first) => html("tr", {}, ...all.map((last) => createCell({ first, last })))),
  );
}

type Fit = { digits: number; font: number };

function chooseFit(picture: Picture, all: number[], side: number): Fit | undefined {
  const ranges = all.flatMap((last) => all.slice(0, last).map((first) => ({ first, last })));
  const widthOf = (text: string): number =>
    DIGIT * (text.length - (text.split(/[.,]/).length - 1) / 2);
  for (const digits of DIGITS) {
    const widest = Math.max(...ranges.map((cell) => widthOf(textOf(picture, cell, digits))));
    const font = Math.min(LARGEST_FONT, side / 1.5, (0.85 * side) / widest);
    // The last digits of an average are not worth small print.
    const isSpare = digits > 3 && picture.game.objective === "average";
    if (font >= (isSpare ? EASY_FONT : SMALLEST_FONT)) return { digits, font };
  }
  return undefined;
}

function textOf({ game, cells, shading }: Picture, cell: Cell, digits: number): string {
  if (shading === "guess") return String(guessOf(cells, cell) ?? "–");
  const cost = costOf(cells, cell);
  if (digits === Infinity) return showBill(game.objective, cost);
  return show(cost >= 10 ** digits ? Math.round(cost) : Number(cost.toPrecision(digits)));
}
