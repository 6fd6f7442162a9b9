// The refusals and notes that more than one way of reading needs.

import { quote, showCount } from "../../check.js";

export interface Cell {
  readonly text: string;
  /** A cell of a JSON object has none, and goes by its entry. */
  readonly line?: number;
  /** Its place from 1, where the prices are a row or an array. */
  readonly entry?: number;
}

type Place = Omit<Cell, "text">;

export const placeOf = ({ line, entry }: Place): string =>
  line ? `line ${line}` : `entry ${entry}`;

export function problemAt(place: Place, problem: string): Error {
  return new Error(`${placeOf(place)}: ${problem}`);
}

export function badCell(cell: Cell, fault: string, fix: string): Error {
  const problem = cell.text ? `${quote(cell.text)} is ${fault}` : "the cell is empty";
  const entry = cell.line && cell.entry ? ` (entry ${cell.entry})` : "";
  return problemAt(cell, `${problem}${entry}; ${fix}`);
}

export function notANumber(cell: Cell, fix = "write one such as 12, 0.5 or 4m 21s"): Error {
  return badCell(cell, "not a number", fix);
}

export function ambiguous(row: Cell): Error {
  const fault = "ambiguous: a separator may part two columns or lie within a number";
  return badCell(row, fault, "write one on each line, as in 1200 or 1.2");
}

/** The last lines are the likeliest to be prices, so it is the first that go unquoted. */
export function tookHeadings(texts: string[]): string[] {
  if (texts.length === 0) return [];
  const list = (texts.length > 3 ? "…, " : "") + texts.slice(-3).map(quote).join(", ");
  return [`took ${list} for ${texts.length > 1 ? "headings" : "a heading"}`];
}

/** `count` is that of all the items, where only the first are given. */
export function few(items: (string | number)[], most: number, count = items.length): string {
  const more = count > most ? ` and ${showCount(count - most)} more` : "";
  return items.slice(0, most).join(", ") + more;
}

/** Lines that were skipped for one reason. There may be millions, so only the first are kept. */
export class Skipped {
  readonly #first: number[] = [];
  #count = 0;

  add(line: number): void {
    if (this.#count++ < 3) this.#first.push(line);
  }

  notes(ofOne: string, ofSeveral: string): string[] {
    if (this.#count === 0) return [];
    const lines = few(this.#first, 3, this.#count);
    return [this.#count === 1 ? `line ${lines} ${ofOne}` : `lines ${lines} ${ofSeveral}`];
  }
}
