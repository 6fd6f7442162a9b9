import { solve } from "guesswise";
import { averageCase, worstCase } from "guesswise/reference";
import { expect, test } from "vitest";
import { DEFAULTS, PRESETS } from "../../demo/settings.js";
import { halvingBill, halvingWorst, planBill } from "../../demo/worker/bills.js";
import { paidReplies } from "../../demo/worker/plans.js";
import { setUp } from "../../demo/worker/setup.js";
import { halvingNode } from "../../demo/worker/tree.js";

test.each([...PRESETS.keys()])("halving's bill on %s prices is the reference's", (prices) => {
  for (const rule of ["exact", "threshold"]) {
    const setup = setUp({ ...DEFAULTS, rule, prices });
    const middle = (from, to) => Math.floor((from + to - (rule === "exact" ? 0 : 1)) / 2);
    for (let n = 1; n <= 300; n++) {
      expect(halvingWorst(setup, 1, n)).toBe(worstCase(setup.gameOn(1, n), middle));
      const average = averageCase(setup.gameOn(1, n), middle);
      expect(halvingBill(setup, "average", n)).toBeCloseTo(average, 9);
    }
  }
});

test.each(["exact", "threshold"])(
  "halving's %s tree has the replies and bills of a plan",
  (rule) => {
    const setup = setUp({ ...DEFAULTS, rule, prices: "digits", n: "37" });
    function walk(plan) {
      const { first, paid, worst, move } = halvingNode(setup, plan.history);
      expect([first, paid, !move]).toEqual([plan.from, plan.paid, plan.guess === undefined]);
      if (!move) return paid;
      expect(move.replies).toEqual(paidReplies(plan, move.guess));
      expect(worst).toBe(
        Math.max(...move.replies.map((reply) => walk(plan.after(reply, move.guess)))),
      );
      return worst;
    }
    walk(solve(setup.gameOn(1, 37)));
  },
);

test.each(["flat", "digits"])("a plan's bills on %s prices are those of its plays", (prices) => {
  for (const rule of ["exact", "threshold"]) {
    for (const objective of ["worst", "average"]) {
      const setup = setUp({ ...DEFAULTS, rule, objective, prices });
      for (let n = 1; n <= 40; n++) {
        const plan = solve(setup.gameOn(1, n));
        const paid = Array.from({ length: plan.to }, (_, index) => plan.play(index + 1).paid);
        expect(planBill(setup, "worst", plan)).toBe(Math.max(...paid));
        const average = paid.reduce((a, b) => a + b) / paid.length;
        expect(planBill(setup, "average", plan)).toBeCloseTo(average, 9);
      }
    }
  }
});
