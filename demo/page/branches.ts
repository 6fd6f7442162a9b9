// Lays the tree out, and draws the lines between its nodes.

import { byId, svg } from "./dom.js";

const view = byId("tree");
const lines = svg("svg", { "aria-hidden": "true" });
let fittedWidth = 0;

/** From the top down where that fits; else, as on a phone, as an indented outline. */
export function fitTree(): void {
  fittedWidth = view.clientWidth;
  lines.remove();
  view.classList.remove("outline");
  view.classList.toggle("outline", view.scrollWidth > view.clientWidth);
  drawBranches();
}

export function drawBranches(): void {
  const outline = view.classList.contains("outline");
  const origin = view.getBoundingClientRect();
  function boxOf(item: Element): DOMRect {
    const { x, y, width, height } = item.querySelector(".node")!.getBoundingClientRect();
    return new DOMRect(x - origin.x + view.scrollLeft, y - origin.y, width, height);
  }

  const paths = [...view.querySelectorAll("li li")].map((item) => {
    const [parent, child] = [boxOf(item.parentElement!.parentElement!), boxOf(item)];
    const d = outline
      ? `M${parent.x + 10} ${parent.bottom} V${child.y + child.height / 2} H${child.x}`
      : `M${parent.x + parent.width / 2} ${parent.bottom} v10 H${child.x + child.width / 2} V${child.y}`;
    return svg("path", { d, class: item.className });
  });
  // The dearest path is drawn last, over any line that it shares.
  lines.replaceChildren(...paths.sort((a, b) => a.classList.length - b.classList.length));
  view.prepend(lines);
}

new ResizeObserver(() => view.clientWidth !== fittedWidth && fitTree()).observe(view);
