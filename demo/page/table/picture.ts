// The table as a picture. A canvas holds one pixel for each cell; over it lie the numbers, as a real
// table, and the marks on the chosen cell and the two that it reads.

import { showBill } from "../../words.js";
import { byId, html } from "../dom.js";
import { type Cell, dearestOf, indexOf, stepOf } from "./cells.js";
import { colouring, gradient } from "./heat.js";
import { drawNumbers, type Picture } from "./numbers.js";

const UNFILLED = Uint8ClampedArray.of(128, 128, 128, 36);

const view = byId("dp");
const canvas = byId<HTMLCanvasElement>("dp-heat");

export function drawPicture(picture: Picture): void {
  const { game, cells, shading } = picture;
  view.parentElement!.style.setProperty("--size", String(cells.size));
  drawHeat(picture);
  drawNumbers(picture, view.clientWidth / cells.size);
  drawAxes(cells.size);
  const dearest = showBill(game.objective, dearestOf(cells));
  byId("dp-ramp").style.background = gradient();
  byId("dp-low").textContent = shading === "cost" ? "0" : "guess i";
  byId("dp-high").textContent = shading === "cost" ? dearest : "guess j";
}

function drawHeat({ cells, shading, filled }: Picture): void {
  const { size } = cells;
  const colourOf = colouring(cells, shading);
  const image = new ImageData(size, size);
  for (let first = 1; first <= size; first++) {
    for (let last = first; last <= size; last++) {
      const cell = { first, last };
      const colour = stepOf(size, cell) <= filled ? colourOf(cell) : UNFILLED;
      image.data.set(colour, 4 * indexOf(size, cell));
    }
  }
  canvas.width = canvas.height = size;
  canvas.getContext("2d")!.putImageData(image, 0, 0);
}

/** Every number where there is room, or else every second, fifth, tenth and so on. */
function drawAxes(size: number): void {
  const room = view.clientWidth / size / (size < 100 ? 22 : 40);
  const step = [1, 2, 5, 10, 20, 50].find((step) => step * room >= 1) ?? 100;
  const marked = Array.from({ length: Math.floor(size / step) }, (_, index) => (index + 1) * step);
  for (const id of ["dp-columns", "dp-rows"]) {
    const labels = (step > 2 ? [1, ...marked] : marked).map((number) => {
      const label = html("span", {}, String(number));
      label.style.setProperty("--at", String(number));
      return label;
    });
    byId(id).replaceChildren(...labels);
  }
}

/** Marks the chosen cell, and the cells below and above a guess, with a line to each. */
export function markCells(chosen: Cell, [lower, higher]: (Cell | undefined)[]): void {
  view.style.setProperty("--i", String(chosen.first));
  view.style.setProperty("--j", String(chosen.last));
  for (const [id, cell] of Object.entries({ chosen, lower, higher })) {
    const mark = byId(`dp-${id}`);
    mark.hidden = !cell || cell.last < cell.first;
    mark.style.setProperty("--first", String(cell?.first));
    mark.style.setProperty("--last", String(cell?.last));
  }
}

/** The row and column under the pointer, which may lie outside the table. */
export function cellUnder({ clientX, clientY }: MouseEvent, size: number): Cell {
  const { left, top, width } = canvas.getBoundingClientRect();
  const at = (offset: number): number => 1 + Math.floor((offset / width) * size);
  return { first: at(clientY - top), last: at(clientX - left) };
}
