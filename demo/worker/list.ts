// The pasted list, and what the page has to say about how it was read.

import { ColumnError, parsePrices } from "../../src/text/prices/index.js";

export interface Reading {
  readonly prices: number[];
  /** Why there are no prices. */
  readonly problem?: { readonly field: "list" | "column"; readonly message: string };
  readonly note?: string | undefined;
  /** The columns to choose from, and the key of the one that was read. */
  readonly columns: { readonly name: string; readonly key: string }[];
  readonly column?: string | undefined;
  /** A column was chosen, though the list can be read without. */
  readonly optional?: boolean;
}

type Attempt = Omit<Reading, "columns" | "optional"> & { readonly names: string[] };

/** `key` is the column as a link gives it. */
export function readList(list: string, key?: string): Reading {
  // Links have always counted a leading bar in the number of a column that has no name.
  const lastRow = list.slice(list.lastIndexOf("\n", list.lastIndexOf("|")) + 1);
  const isBarred = lastRow.trimStart().startsWith("|");
  const keyOf = (name: string): string => (isBarred && /^\d+$/.test(name) ? `${+name + 1}` : name);

  const plain = attempt(list);
  const wanted = plain.names.find((name) => keyOf(name) === key) ?? key;
  const chosen = wanted === undefined ? undefined : attempt(list, wanted);
  // A link may name a column that its list does not have.
  const isChosen = chosen !== undefined && chosen.problem?.field !== "column";
  const { names, column, ...reading } = isChosen ? chosen : plain;
  // Whatever column is in force can be seen, and a spoilt cell in it does not hide the others.
  const offered = new Set([...plain.names, ...names, ...(isChosen && column ? [column] : [])]);
  return {
    ...reading,
    columns: [...offered].map((name) => ({ name, key: keyOf(name) })),
    column: column && keyOf(column),
    optional: isChosen && !plain.problem && plain.column !== column,
  };
}

function attempt(list: string, wanted?: string): Attempt {
  try {
    const { prices, note, columns, column } = parsePrices(list, { column: wanted });
    return { prices, note, names: columns, column };
  } catch (error) {
    const { message } = error as Error;
    return error instanceof ColumnError
      ? { prices: [], problem: { field: "column", message }, names: error.columns }
      : { prices: [], problem: { field: "list", message }, names: [], column: wanted };
  }
}
