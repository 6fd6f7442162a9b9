// Beside the picture: each guess's sum for the chosen cell. The guess that is picked lights the two
// cells that it reads.

import { showBill, showRange, type Terms } from "../../words.js";
import type { Cells } from "../../worker/table.js";
import { byId, html } from "../dom.js";
import { type Cell, costOf, guessOf, nameOf, sidesOf } from "./cells.js";
import { markCells } from "./picture.js";
import { type Sum, sumsFor } from "./working.js";

const NEAR_ROWS = 12;
const PAUSE_MILLISECONDS = 400;

const list = byId("dp-sums");
let pause: ReturnType<typeof setTimeout>;

export function showCell(game: Terms, cells: Cells, cell: Cell): void {
  const best = guessOf(cells, cell);
  const range = showRange(cell.first, cell.last);
  const cost = costOf(cells, cell);
  let reason = `For ${range}, the least sum is that of guessing ${best}.`;
  if (cost === Infinity) reason = `For ${range}, every sum is too large to count.`;
  else if (best === undefined) reason = `Only ${range} is left, so there is nothing to guess.`;
  byId("dp-cell").replaceChildren(
    html("b", {}, `${nameOf(cell)} = ${showBill(game.objective, cost)}`),
    ` ${reason}`,
  );
  showSums(sumsFor(game, cells, cell), best);
  pick(game, cells, cell, best);
  list.onchange = ({ target }) => pick(game, cells, cell, +(target as HTMLInputElement).value);
}

/** Hundreds of rows are too slow to draw for each press of a key, so the far ones come in a pause. */
function showSums(sums: Sum[], picked: number | undefined): void {
  const dearest = Math.max(...sums.map(({ cost }) => cost).filter(Number.isFinite)) || 1;
  const rows = (from: number, to?: number): HTMLElement[] =>
    sums.slice(from, to).map((sum) => createRow(sum, sum.guess === picked, dearest));
  const middle = sums.findIndex(({ guess }) => guess === picked);
  const [start, end] = [Math.max(middle - NEAR_ROWS, 0), middle + NEAR_ROWS];

  clearTimeout(pause);
  list.replaceChildren(...rows(start, end));
  const row = list.querySelector(":checked")?.parentElement;
  if (!row) return;
  // `scrollIntoView` would move the page as well.
  list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
  pause = setTimeout(() => {
    const offset = row.offsetTop - list.scrollTop;
    list.prepend(...rows(0, start));
    list.append(...rows(end));
    list.scrollTop = row.offsetTop - offset;
  }, PAUSE_MILLISECONDS);
}

function createRow(
  { guess, text, cost, best }: Sum,
  picked: boolean,
  dearest: number,
): HTMLElement {
  const label = `Guess ${guess}: ${text}${best ? ", best" : ""}`;
  const radio = { type: "radio", name: "sum", value: guess, "aria-label": label };
  const unread = { "aria-hidden": "true" };
  const row = html(
    "label",
    best ? { class: "best" } : {},
    html("input", picked ? { ...radio, checked: "" } : radio),
    html("b", unread, String(guess)),
    html("span", unread, text),
    best ? html("small", unread, "best") : "",
  );
  row.style.setProperty("--share", `${100 * Math.min(cost / dearest, 1)}%`);
  return row;
}

function pick(game: Terms, cells: Cells, cell: Cell, guess: number | undefined): void {
  const sides = guess === undefined ? [] : sidesOf(cell, guess);
  markCells(cell, sides);
  const replies = game.rule === "exact" ? ["lower", "higher"] : ["it fails", "it passes"];
  const lines = sides.map((side, index) => {
    const reads =
      side.last < side.first
        ? "nothing is left to guess, 0"
        : `${nameOf(side)} = ${showBill(game.objective, costOf(cells, side))}`;
    return html("span", { class: index ? "higher" : "lower" }, `If ${replies[index]}: ${reads} `);
  });
  if (guess !== undefined && game.rule === "exact") {
    lines.push(html("span", {}, "If correct: the guess is free, 0"));
  }
  byId("dp-reads").replaceChildren(...lines);
}
