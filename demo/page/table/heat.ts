// The colours of the table: each cell's heat, from 0 to 1, on a ramp that suits the light or dark page.

import type { Cells } from "../../worker/table.js";
import { type Cell, costOf, dearestOf, guessOf } from "./cells.js";

export type Shading = "cost" | "guess";
/** Red, green, blue and opacity. */
type Colour = Uint8ClampedArray;

const SHADES = 255;

export const darkMode = matchMedia("(prefers-color-scheme: dark)");

/** From near the card's own colour to far from it, changing in lightness all the way. */
const RAMPS = {
  light: [
    [241, 247, 226],
    [166, 219, 184],
    [72, 176, 181],
    [38, 112, 168],
    [30, 48, 112],
  ],
  dark: [
    [36, 48, 72],
    [34, 88, 128],
    [38, 143, 148],
    [116, 200, 156],
    [226, 242, 190],
  ],
};

const ramp = (): number[][] => RAMPS[darkMode.matches ? "dark" : "light"];

export const gradient = (): string =>
  `linear-gradient(to right, ${ramp().map((colour) => `rgb(${colour})`)})`;

/** A cost is set against the dearest in the table, and a guess against its own range. */
export function colouring(cells: Cells, shading: Shading): (cell: Cell) => Colour {
  const palette = Array.from({ length: SHADES + 1 }, (_, shade) => colourAt(shade / SHADES));
  const dearest = dearestOf(cells) || 1;
  function heatOf(cell: Cell): number {
    if (shading === "cost") return Math.min(costOf(cells, cell) / dearest, 1);
    const { first, last } = cell;
    return last > first ? ((guessOf(cells, cell) ?? first) - first) / (last - first) : 0;
  }
  return (cell) => palette[Math.round(SHADES * heatOf(cell))];
}

function colourAt(heat: number): Colour {
  const stops = ramp();
  const place = heat * (stops.length - 1);
  const [below, above] = [stops[Math.floor(place)], stops[Math.ceil(place)]];
  const mixed = below.map((from, part) => from + (above[part] - from) * (place % 1));
  return Uint8ClampedArray.of(...mixed, 255);
}

/** Black or white, whichever has the greater contrast as WCAG measures it. */
export function inkOn(colour: Colour): string {
  const [red, green, blue] = Array.from(colour, (part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000" : "#fff";
}
