// The table of the runs kernel. Going left along a column the cost rises in a few steps, so each
// column is a list of runs of equal cost, and the columns lie one after another in memory.

import { growTo } from "../arena";

@unmanaged
export class Run {
  /** 0 for the first run of a column, and for no other. */
  cost: f64;
  /** The leftmost row of the run. The last run of a column starts at row 0. */
  start: i32;

  /** The dearer run to the left. */
  @inline
  get next(): Run {
    return changetype<Run>(changetype<usize>(this) + offsetof<Run>());
  }

  @inline
  get previous(): Run {
    return changetype<Run>(changetype<usize>(this) - offsetof<Run>());
  }

  /** Adds a run after this one, which has to be the last in memory. */
  @inline
  append(cost: f64, start: i32): Run {
    const run = this.next;
    growTo(changetype<usize>(run.next));
    run.cost = cost;
    run.start = start;
    return run;
  }

  /** About how many runs lie between this one and `other`; a shift is quicker than a division. */
  @inline
  distanceTo(other: Run): i32 {
    return abs(changetype<i32>(other) - changetype<i32>(this)) >> 4;
  }

  /** The run of this column that holds `row`. */
  @inline
  seek(row: i32): Run {
    let run = changetype<Run>(this);
    while (run.start > row) run = run.next;
    while (run.cost > 0 && run.previous.start <= row) run = run.previous;
    return run;
  }
}
