import { worstCase } from "guesswise/reference";
import { expect, test } from "vitest";
import { DEFAULTS, PRESETS } from "../../demo/settings.js";
import { halvingCost } from "../../demo/worker/halving.js";
import { setUp } from "../../demo/worker/setup.js";

test.each([...PRESETS.keys()])("halving's bill on %s prices is the reference's", (prices) => {
  for (const rule of ["exact", "threshold"]) {
    const setup = setUp({ ...DEFAULTS, rule, prices });
    const middle = (from, to) => Math.floor((from + to - (rule === "exact" ? 0 : 1)) / 2);
    for (let n = 1; n <= 300; n++) {
      expect(halvingCost(setup, n)).toBe(worstCase(setup.gameUpTo(n), middle));
    }
  }
});
