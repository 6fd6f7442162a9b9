// A game against an opponent who always gives the worst reply.

import type { Position } from "../worker/jobs.js";
import { byId, html, show, showError, showRange } from "./dom.js";
import type { Ask } from "./solver.js";

const input = byId<HTMLInputElement>("guess");
const hint = byId("hint-text");
const log = byId<HTMLTableElement>("moves");

export function startPlay(start: Position, ask: Ask): void {
  let position = start;

  function moveTo(next: Position): void {
    position = next;
    const over = next.guess === undefined;
    byId("status").textContent = over ? verdict(next, start.cost) : standing(next);
    byId<HTMLFieldSetElement>("move").disabled = over;
    byId("choices").replaceChildren(...next.choices.map(createChoice));
    log.hidden = next.history.length === 0;
    input.value = hint.textContent = "";
    showError("guess");
  }

  function createChoice({ guess, price }: Position["choices"][number]): HTMLElement {
    const label = `Guess ${guess}, for ${show(price)}`;
    const face = [show(guess), html("small", {}, `pay ${show(price)}`)];
    const button = html("button", { type: "button", "aria-label": label }, ...face);
    button.onclick = () => makeGuess(String(guess));
    return button;
  }

  async function makeGuess(text: string): Promise<void> {
    const before = position;
    try {
      const next = await ask("worstReply", before.history, text);
      // A second click, or a restart, may have come first.
      if (position !== before) return;
      const typed = document.activeElement === input;
      log.tBodies[0].append(createRow(before, next));
      moveTo(next);
      // The control that had the focus may be gone or disabled now.
      if (next.guess === undefined) byId("restart").focus();
      else if (!typed) (byId("choices").querySelector("button") ?? input).focus();
    } catch (error) {
      if (position === before) showError("guess", error);
    }
  }

  function restart(): void {
    log.tBodies[0].replaceChildren();
    moveTo({ ...start });
  }

  byId("play").onsubmit = (event) => {
    event.preventDefault();
    makeGuess(input.value.replace(/,(?=\d{3}\b)/g, ""));
  };
  byId("hint").onclick = () => (hint.textContent = `A best guess is ${show(position.guess!)}.`);
  byId("restart").onclick = restart;
  restart();
}

function standing({ from, to, paid, cost }: Position): string {
  return (
    `The answer is in ${showRange(from, to)}. You have paid ${show(paid)}, ` +
    `and ${show(cost - paid)} more is enough.`
  );
}

function verdict({ from, paid }: Position, best: number): string {
  const judgement =
    paid > best ? `${show(paid - best)} more than the best plan` : "and nobody can do better";
  return `It is ${show(from)}. You paid ${show(paid)}, ${judgement}.`;
}

/** What a guess throws away is how much it adds to the worst case. */
function createRow(before: Position, after: Position): HTMLElement {
  const { guess, reply, price } = after.history.at(-1)!;
  const waste = after.cost - before.cost;
  return html(
    "tr",
    {},
    ...[show(guess), reply, show(price)].map((text) => html("td", {}, text)),
    html("td", { class: waste > 0 ? "wasted" : "best" }, waste > 0 ? show(waste) : "nothing"),
  );
}
