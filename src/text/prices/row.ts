// Prices that stand in one row.

import { filled, hasLabel, isUnderline, type Layout } from "./layout.js";
import { ambiguous, problemAt, tookHeadings } from "./messages.js";
import { checkCount } from "./split.js";
import { type Reading, readValues } from "./values.js";

export function readRow({ above, data: [row] }: Layout): Reading {
  const { text, line } = row;
  // Such as 1,200 alone, or the 000 of 1,000,2,500.
  const grouped = /^\d{1,3}[, \xa0\u202f]\d{3}$|\d[, \xa0\u202f]0\d\d(?!\d)/.test(text);
  // In 1,5, 2,5 some commas part the prices and some lie within them. So may two kinds of space.
  const commas = /\d,\d/.test(text) && /\d, +\d/.test(text);
  const spaces = /\b\d{1,3}[\xa0\u202f]\d{3}\b/.test(text) && /\d \d/.test(text);
  if (grouped || ((commas || spaces) && !/["\t;]/.test(text))) throw ambiguous(row);

  const label = filled(row).slice(0, hasLabel(row) ? 1 : 0);
  const start = row.cells.findIndex((cell) => cell !== "");
  const heads = above.findLast((row) => !isUnderline(row))?.cells;
  // Empty cells before a label or a lone price, or under empty ones, are the margin of a sheet.
  const margin = heads?.findIndex((cell) => cell !== "") ?? 0;
  const isLone = filled(row).length === 1;
  const first = label.length > 0 || isLone ? start + label.length : Math.min(start, margin);
  checkCount(row.cells.length - first);
  const isCutShort = row.open && (heads?.length ?? 0) > row.cells.length;
  const gap = (isCutShort ? [...row.cells, ""] : row.cells).indexOf("", first);
  if (gap >= 0) throw problemAt(row, `entry ${gap + 1} is empty; fill it in or remove it`);
  const cells = row.cells.slice(first).map((text, at) => ({ text, line, entry: first + at + 1 }));
  const notes = tookHeadings([...above.map((row) => row.text), ...label]);
  if (isLone && start > margin) notes.push(`line ${line} starts with an empty cell`);
  if (row.open) notes.push(`line ${line} ends in a separator, with no entry after it`);
  return readValues(cells, notes);
}
