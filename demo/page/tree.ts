// The strategy as nested lists, whose closed ends open one level at a time.

import type { Reply, Tree } from "guesswise";
import type { Path } from "../worker/jobs.js";
import { drawBranches, fitTree } from "./branches.js";
import { byId, html, show, showError, showRange } from "./dom.js";
import type { Ask } from "./solver.js";

const view = byId("tree");

export function showTree(root: Tree, ask: Ask): void {
  function createItem(node: Tree, path: Path, dearest: boolean): HTMLElement {
    const item = html("li", dearest ? { class: "dearest" } : {});
    const reply = path.at(-1)?.reply;
    if (reply) item.append(html("span", { class: "reply" }, reply));
    const face = createFace(node, dearest);
    item.append(face);

    const { guess, next } = node;
    if (guess !== undefined) {
      const branches = Object.entries(next!) as [Reply, Tree][];
      // Several paths may be equally dear; mark one.
      const worst = branches.findLast(([, child]) => child.cost === node.cost);
      const items = branches.map(([reply, child]) =>
        createItem(child, [...path, { guess, reply }], dearest && reply === worst?.[0]),
      );
      item.append(html("ul", {}, ...items));
    } else if (node.answer === undefined) {
      face.onclick = () => open(item, path, dearest);
    }
    return item;
  }

  async function open(item: HTMLElement, path: Path, dearest: boolean): Promise<void> {
    showError("tree");
    try {
      const opened = createItem(await ask("branch", path), path, dearest);
      if (!item.isConnected) return;
      item.replaceWith(opened);
      drawBranches();
      const next = opened.querySelector(".dearest > button") ?? opened.querySelector("button");
      ((next as HTMLElement | null) ?? view).focus({ preventScroll: !next });
    } catch (error) {
      if (item.isConnected) showError("tree", error);
    }
  }

  showError("tree");
  view.replaceChildren(html("ul", {}, createItem(root, [], true)));
  fitTree();
}

function createFace({ from, to, guess, answer, cost }: Tree, dearest: boolean): HTMLElement {
  const face = (tag: string, kind: string, text: string, note: string): HTMLElement =>
    html(
      tag,
      { class: `node ${kind}` },
      html("b", {}, text),
      html("small", {}, note),
      dearest ? html("span", { class: "unseen" }, "on the dearest path") : "",
    );
  if (answer !== undefined) return face("div", "answer", show(answer), `paid ${show(cost)}`);
  if (guess !== undefined) return face("div", "guess", `${show(guess)}?`, showRange(from, to));
  return face("button", "closed", "open", showRange(from, to));
}
