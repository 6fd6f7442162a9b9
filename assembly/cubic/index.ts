// The O(n³) interval DP. With f(i, j) the cost of the numbers i..j - 1:
//
//   L(i, k) = lower[k] + f(i, k)          guess k, and the reply is "lower"
//   R(k, j) = higher[k] + f(k + 1, j)     guess k, and the reply is "higher"
//   f(i, j) = min over k in i..j - 1 of max(L(i, k), R(k, j))
//
// L and R are stored with the price already added, so the inner loop is a min-max matrix product.
// Columns are filled a panel at a time, left to right, and each panel from its corner on the
// diagonal up to row 0, a tile of four rows at a time. When a tile starts, L is known for every
// guess left of the panel and R for every guess from the tile's last row on: `sweepTile` tries those
// in registers, and `finishRow` the few that depend on the tile itself.

import { List } from "../list";
import { setProgress, spend } from "../meter";
import { Lanes } from "./lanes";
import { createTables, Tables, TILE_ROWS } from "./tables";

/**
 * Writes f(0, j) to `prefixes[j]`. Unless `table` is null, also writes every f(i, j) to its entry
 * j(j + 1)/2 + i. The caller picks a lane type `T` that holds every sum.
 */
export function cubic<T, V>(
  size: i32,
  exact: bool,
  lower: List<f64>,
  higher: List<f64>,
  prefixes: List<f64>,
  table: List<T> | null,
): void {
  const tables = createTables<T, V>(size, lower, higher);
  const width = tables.width;
  // V8 optimises a function only for its later calls, so each panel has to be a call of its own.
  // Going through a variable keeps the compiler from inlining it.
  const fill = (tables: Tables<T, V>, panel: i32, exact: bool): void => {
    fillPanel<T, V>(tables, panel, exact);
  };
  for (let panel = 0; panel <= size; panel += width) {
    fill(tables, panel, exact);
    for (let j = panel; j < panel + width && j <= size; j++) {
      prefixes[j] = <f64>tables.costs(0).lanes[j - panel];
      if (!table) continue;
      const column = table.from((j * (j + 1)) >> 1);
      for (let i = 0; i <= j; i++) column[i] = tables.costs(i).lanes[j - panel];
    }
    const done = <f64>panel / (size + 1);
    setProgress(done * done * done);
    spend((panel * panel) / (2 * TILE_ROWS));
  }
}

function fillPanel<T, V>(tables: Tables<T, V>, panel: i32, exact: bool): void {
  const corner = panel & -TILE_ROWS;
  for (let i = panel + tables.width - 1; i >= corner; i--) {
    fillCornerRow<T, V>(tables, i, panel, exact);
  }
  for (let tile = corner - TILE_ROWS; tile >= 0; tile -= TILE_ROWS) {
    sweepTile<T, V>(tables, tile, panel);
    for (let i = tile + TILE_ROWS - 1; i >= tile; i--) finishRow<T, V>(tables, i, panel);
  }
}

/** A row where the panel meets the diagonal: its ranges are short, and some lanes hold none. */
function fillCornerRow<T, V>(tables: Tables<T, V>, i: i32, panel: i32, exact: bool): void {
  const costs = tables.costs(i);
  const none = Lanes.splat<T, V>(Lanes.infinity<T>());
  costs.set(none, none);
  tables.right(i - 1).set(none, none);
  for (let k = i; k < panel + tables.width; k++) {
    if (k >= panel) {
      // Under the exact rule, a reply that leaves no number cannot be given.
      const impossible = exact && k == i;
      if (k == i) costs.lanes[k - panel] = 0;
      const cost = costs.lanes[k - panel];
      tables.left(i, k)[0] = impossible ? 0 : tables.lower[k] + cost;
      tables.right(i - 1).lanes[k - panel] = impossible ? 0 : tables.higher[i - 1] + cost;
    }
    const left = Lanes.loadSplat<T, V>(tables.left(i, k), 0);
    const right = tables.right(k);
    costs.set(
      Lanes.relax<T, V>(costs.head, left, right.head),
      Lanes.relax<T, V>(costs.tail, left, right.tail),
    );
  }
}

/** Nearly all of the work: eight accumulators, and six loads for every sixteen operations. */
function sweepTile<T, V>(tables: Tables<T, V>, tile: i32, panel: i32): void {
  const none = Lanes.splat<T, V>(Lanes.infinity<T>());
  // prettier-ignore
  let head0 = none, head1 = none, head2 = none, head3 = none,
      tail0 = none, tail1 = none, tail2 = none, tail3 = none;

  const firstGuess = tile + TILE_ROWS - 1;
  const end = tables.right(panel);
  let left = tables.left(tile, firstGuess);
  let right = tables.right(firstGuess);
  do {
    const head = right.head;
    const tail = right.tail;
    const left0 = Lanes.loadSplat<T, V>(left, 0);
    head0 = Lanes.relax<T, V>(head0, left0, head);
    tail0 = Lanes.relax<T, V>(tail0, left0, tail);
    const left1 = Lanes.loadSplat<T, V>(left, 1);
    head1 = Lanes.relax<T, V>(head1, left1, head);
    tail1 = Lanes.relax<T, V>(tail1, left1, tail);
    const left2 = Lanes.loadSplat<T, V>(left, 2);
    head2 = Lanes.relax<T, V>(head2, left2, head);
    tail2 = Lanes.relax<T, V>(tail2, left2, tail);
    const left3 = Lanes.loadSplat<T, V>(left, 3);
    head3 = Lanes.relax<T, V>(head3, left3, head);
    tail3 = Lanes.relax<T, V>(tail3, left3, tail);
    left = left.from(TILE_ROWS);
    right = right.next;
  } while (right != end);

  const costs = tables.costs(tile);
  costs.set(head0, tail0);
  costs.next.set(head1, tail1);
  costs.next.next.set(head2, tail2);
  costs.next.next.next.set(head3, tail3);
}

function finishRow<T, V>(tables: Tables<T, V>, i: i32, panel: i32): void {
  const costs = tables.costs(i);
  let head = costs.head;
  let tail = costs.tail;

  // Guesses inside the tile: their R comes from the rows just finished.
  const lastRow = i | (TILE_ROWS - 1);
  for (let k = i; k < lastRow; k++) {
    const left = Lanes.loadSplat<T, V>(tables.left(i, k), 0);
    head = Lanes.relax<T, V>(head, left, tables.right(k).head);
    tail = Lanes.relax<T, V>(tail, left, tables.right(k).tail);
  }

  // Guesses inside the panel: each finishes one lane, which gives the L of the next.
  const lanes = Lanes.count<T, V>();
  const prices = tables.lower.from(panel);
  const lefts = tables.left(i, panel);
  let right = tables.right(panel);
  for (let lane = 0; lane < lanes; lane++, right = right.next) {
    const price = Lanes.loadSplat<T, V>(prices, lane);
    const left = Lanes.add<T, V>(price, Lanes.broadcast<T, V>(head, lane));
    lefts[lane * TILE_ROWS] = Lanes.first<T, V>(left);
    head = Lanes.relax<T, V>(head, left, right.head);
    tail = Lanes.relax<T, V>(tail, left, right.tail);
  }
  for (let lane = 0; lane < lanes; lane++, right = right.next) {
    const price = Lanes.loadSplat<T, V>(prices, lanes + lane);
    const left = Lanes.add<T, V>(price, Lanes.broadcast<T, V>(tail, lane));
    lefts[(lanes + lane) * TILE_ROWS] = Lanes.first<T, V>(left);
    tail = Lanes.relax<T, V>(tail, left, right.tail);
  }

  costs.set(head, tail);
  const price = Lanes.loadSplat<T, V>(tables.higher, i - 1);
  tables.right(i - 1).set(Lanes.add<T, V>(price, head), Lanes.add<T, V>(price, tail));
}
