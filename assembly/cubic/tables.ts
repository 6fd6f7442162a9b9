// Where the cubic kernel keeps L, R and f. Only L grows with n²: one lane for each range.

import { create } from "../arena";
import { createList, List } from "../list";
import { Lanes } from "./lanes";

export const TILE_ROWS = 4;

/** One row of a panel: two vectors side by side. */
@unmanaged
export class Row<T, V> {
  head: V;
  tail: V;

  @inline
  get lanes(): List<T> {
    return changetype<List<T>>(this);
  }

  @inline
  get next(): Row<T, V> {
    return changetype<Row<T, V>>(changetype<usize>(this) + offsetof<Row<T, V>>());
  }

  @inline
  set(head: V, tail: V): void {
    this.head = head;
    this.tail = tail;
  }
}

@unmanaged
export class Tables<T, V> {
  /** Columns 0..size, padded to whole panels and tiles. No real range reads the padding. */
  columns: i32;
  lower: List<T>;
  higher: List<T>;
  triangle: List<T>;
  rightPanel: List<T>;
  costPanel: List<T>;

  /** The number of columns in a panel. */
  @inline
  get width(): i32 {
    return 2 * Lanes.count<T, V>();
  }

  /**
   * The list from L(i, k) on. The rows of a tile are interleaved, so the next entries are the rows
   * below, and the next guess is TILE_ROWS entries on: a tile reads its L as one stream.
   */
  @inline
  left(i: i32, k: i32): List<T> {
    const tile = i & -TILE_ROWS;
    const belowDiagonal = (tile * (tile + TILE_ROWS)) >> 1;
    return this.triangle.from(tile * this.columns - belowDiagonal + k * TILE_ROWS + (i - tile));
  }

  /** R(k, j) for the columns of the live panel; infinite where j ≤ k. */
  @inline
  right(k: i32): Row<T, V> {
    return changetype<Row<T, V>>(this.rightPanel.from(k * this.width));
  }

  /** f(i, j) for the columns of the live panel. */
  @inline
  costs(i: i32): Row<T, V> {
    return changetype<Row<T, V>>(this.costPanel.from(i * this.width));
  }
}

/** Row 0 writes an R for guess -1 like any other row, so `higher` and `right` have that entry. */
export function createTables<T, V>(size: i32, lower: List<f64>, higher: List<f64>): Tables<T, V> {
  const tables = create<Tables<T, V>>();
  const width = tables.width;
  const columns = (size | (max(width, TILE_ROWS) - 1)) + 1;
  tables.columns = columns;
  tables.lower = toLanes<T>(lower, size, columns);
  tables.higher = toLanes<T>(higher, size, columns);
  tables.rightPanel = createList<T>((columns + 1) * width).from(width);
  tables.costPanel = createList<T>(columns * width);
  tables.triangle = createList<T>((columns * (columns + TILE_ROWS)) >> 1);
  return tables;
}

function toLanes<T>(prices: List<f64>, size: i32, columns: i32): List<T> {
  const lanes = createList<T>(columns + 1).from(1);
  for (let k = -1; k < columns; k++) lanes[k] = k >= 0 && k < size ? <T>prices[k] : <T>0;
  return lanes;
}
