// The best plan's bills, beside what halving would pay.

import { difference } from "../../src/text/numbers.js";
import { sameCost, show, showBill } from "../words.js";
import type { Overview } from "../worker/jobs.js";
import { byId, retries } from "./dom.js";
import type { Ask } from "./solver.js";

/** The second bill takes a walk to every answer, unless prices are flat. */
const MOST_WALKED = 10_000;

export function showCosts(game: Overview, ask: Ask): void {
  const { objective, halving } = game;
  const { cost, guess } = game.position;
  byId("cost").textContent = showBill(objective, cost);
  byId("halving").textContent = showBill(objective, halving);
  byId("cost-note").textContent =
    guess === undefined ? "There is nothing to guess." : `It opens with ${show(guess)}.`;
  byId("halving-note").textContent =
    sameCost(game, halving, cost) || difference(halving, cost) === 0
      ? "Here halving is as good."
      : `That is ${excess(halving, cost)} more.`;
  showOtherBills(game, ask);
}

async function showOtherBills(game: Overview, ask: Ask): Promise<void> {
  const { n, objective, flat } = game;
  const other = objective === "worst" ? "average" : "worst";
  const label = other === "worst" ? "At worst" : "On average";
  const [best, halving] = [byId("cost-other"), byId("halving-other")];
  best.textContent = halving.textContent = "";
  retries.delete("bills");
  if (n > MOST_WALKED && !flat) {
    best.textContent = `The average is shown up to n = ${show(MOST_WALKED)}.`;
    return;
  }
  try {
    const bills = await ask("otherBills", other);
    best.textContent = `${label} it pays ${showBill(other, bills.best)}.`;
    halving.textContent = `${label} it pays ${showBill(other, bills.halving)}.`;
  } catch {
    best.textContent = `What it pays ${label.toLowerCase()} was not worked out.`;
    retries.set("bills", () => showOtherBills(game, ask));
  }
}

function excess(halving: number, cost: number): string {
  if (halving / cost === Infinity) return "infinitely";
  return `${show(Number((100 * (halving / cost - 1)).toPrecision(halving < 2 * cost ? 2 : 3)))}%`;
}
