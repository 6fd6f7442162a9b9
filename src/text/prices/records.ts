// A JSON array of objects, bare or within an object: a table whose columns are the keys.

import { isAmount, isRecord, quote } from "../../check.js";
import { chooseColumn } from "./choose.js";
import { FIRST_ROWS } from "./layout.js";
import { type Cell, few } from "./messages.js";
import { checkCount, checkEntries } from "./split.js";
import { type Reading, readValues, withoutSpread } from "./values.js";

type Entry = Record<string, unknown>;

export const hasKeys = (json: string): boolean => /"\s*:/.test(json);

export function readRecords(json: string, wanted: string | undefined, labelled: boolean): Reading {
  const records = findRecords(json);
  checkCount(records.length);
  const first = records.slice(0, FIRST_ROWS);
  const names = [...new Set(first.flatMap(Object.keys))];
  const rows = first.map((record) => names.map((name) => textOf(record[name])));
  const { index, columns, note } = chooseColumn({ names, rows, labelled }, wanted);
  const column = names[index];
  if (columns.length === 0) return { prices: [], notes: [] };

  const cellsOf = (name: string): Cell[] =>
    records.map((record, at) => ({ text: textOf(record[name]), entry: at + 1 }));
  const prices = records.map((record) => record[column]);
  const reading = prices.every(isAmount)
    ? { prices, notes: [note] }
    : readValues(cellsOf(column), [note]);
  return { ...reading, columns, column, labels: labelled ? cellsOf(names[0]) : [] };
}

function findRecords(json: string): Entry[] {
  checkEntries(json, /\}\s*,/);
  const whole = parse(json);
  const arrays = Object.entries(isRecord(whole) ? whole : { whole }).filter(
    (named): named is [string, Entry[]] =>
      Array.isArray(named[1]) && named[1].length > 0 && named[1].every(isRecord),
  );
  if (arrays.length === 1) return arrays[0][1];
  const keys = arrays.map(([key]) => quote(key));
  if (keys.length > 1) throw new Error(`${few(keys, 20)} are each an array of objects; keep one`);
  throw new Error("JSON prices are one flat array, as in [3, 1, 2], or one array of objects alone");
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    const fix = "give one array of objects, with every bracket closed and no stray comma";
    throw new Error(`this is not valid JSON; ${fix}`, { cause });
  }
}

function textOf(value: unknown): string {
  if (typeof value === "string") return withoutSpread(value.trim());
  return typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}
