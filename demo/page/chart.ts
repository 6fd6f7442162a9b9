// Cost against n, beside halving. Drawn at its real size, so that its text is as large on a phone.

import type { Point } from "../worker/jobs.js";
import { byId, show, showError, svg } from "./dom.js";
import type { Ask } from "./solver.js";

const HEIGHT = 280;
const MARGIN = { top: 12, right: 20, bottom: 28, left: 48 };

const view = byId("chart");
const retry = byId("redraw");
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
let points: Point[] = [];
let latest: Ask | undefined;

export async function showChart(ask: Ask): Promise<void> {
  latest = ask;
  points = [];
  draw();
  showError("chart");
  retry.hidden = true;
  retry.onclick = () => showChart(ask);
  try {
    points = await ask("chart");
    draw();
  } catch (error) {
    if (latest !== ask) return;
    showError("chart", error);
    retry.hidden = false;
  }
}

function draw(): void {
  const last = points.at(-1);
  if (!last) return view.replaceChildren();
  const width = view.clientWidth;
  const top = Math.max(...points.map(({ halving }) => halving)) || 1;
  const x = (n: number): number =>
    MARGIN.left + (n / last.n) * (width - MARGIN.left - MARGIN.right);
  const y = (cost: number): number =>
    MARGIN.top + (1 - cost / top) * (HEIGHT - MARGIN.top - MARGIN.bottom);

  const grid = ticks(top, 5).flatMap((cost) => [
    svg("line", { x1: x(0), x2: x(last.n), y1: y(cost), y2: y(cost) }),
    svg("text", { x: x(0) - 8, y: y(cost) + 4, "text-anchor": "end" }, label(cost)),
  ]);
  const axis = ticks(last.n, Math.min(last.n, width / 70)).map((n) =>
    svg("text", { x: x(n), y: HEIGHT - 8, "text-anchor": "middle" }, label(n)),
  );
  const lines = (["halving", "best"] as const).map((series) => {
    const corners = points.map((point) => `${x(point.n)},${y(point[series])}`);
    return svg("polyline", { class: series, points: [`${x(0)},${y(0)}`, ...corners].join(" ") });
  });
  const summary =
    `Cost against n. At ${show(last.n)}, the best plan pays ${show(last.best)} ` +
    `and halving ${show(last.halving)}.`;
  const attributes = { width, height: HEIGHT, role: "img", "aria-label": summary };
  view.replaceChildren(svg("svg", attributes, ...grid, ...axis, ...lines));
}

/** Round numbers from 0 to `most`, in at most `gaps` steps. */
function ticks(most: number, gaps: number): number[] {
  const unit = 10 ** Math.floor(Math.log10(most / gaps));
  const step = [1, 2, 5, 10].map((times) => times * unit).find((step) => step * gaps >= most);
  return step ? Array.from({ length: Math.floor(most / step) + 1 }, (_, k) => k * step) : [0];
}

function label(value: number): string {
  return value >= 1e15 || (value > 0 && value < 1e-3)
    ? value.toExponential(1).replace(/\.0|\+/g, "")
    : compact.format(value);
}

new ResizeObserver(draw).observe(view);
