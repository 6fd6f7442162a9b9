// Time against n as SVG, both axes in powers of ten.

import { count, duration } from "./report.js";

const [WIDTH, HEIGHT] = [860, 400];
const [LEFT, RIGHT, TOP, BOTTOM] = [70, 836, 24, 350];
const COLOURS = ["#6b747b", "#0a6e5c", "#b4450c", "#7a3fb0", "#1560bd", "#8a6d00", "#a8246b"];
const TIME_LABELS = ["1 µs", "10 µs", "0.1 ms", "1 ms", "10 ms", "0.1 s", "1 s", "10 s"];
const MOST_POWER = 14;

const between = (start, end, share) => Math.round(10 * (start + share * (end - start))) / 10;
const x = (n) => between(LEFT, RIGHT, (Math.log10(n) - 1) / (MOST_POWER - 1));
const y = (time) => between(BOTTOM, TOP, (Math.log10(time) + 3) / (TIME_LABELS.length - 1));

const power = (exponent) => `10<tspan dy="-6" font-size="10">${exponent}</tspan>`;

export function drawChart(series) {
  const timeAxis = TIME_LABELS.map((label, index) => {
    const at = y(10 ** (index - 3));
    return `<path d="M${LEFT} ${at}H${RIGHT}" stroke="#e4e4de"/>
<text x="${LEFT - 12}" y="${at + 4}" text-anchor="end">${label}</text>`;
  });
  const sizeAxis = Array.from(
    { length: MOST_POWER },
    (_, index) =>
      `<text x="${x(10 ** (index + 1))}" y="${BOTTOM + 22}" text-anchor="middle">${power(index + 1)}</text>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13" fill="#444c52">
<title>Time to find the cost of a game of n numbers</title>
<rect width="${WIDTH}" height="${HEIGHT}" rx="8" fill="#fff"/>
${[...timeAxis, ...sizeAxis, ...series.map(drawSeries)].join("\n")}
<text x="${(LEFT + RIGHT) / 2}" y="${HEIGHT - 8}" text-anchor="middle">numbers in the game</text>
</svg>
`;
}

function drawSeries({ name, prices, points }, index) {
  const colour = COLOURS[index];
  const dots = points.map(({ n, time }) => `<circle cx="${x(n)}" cy="${y(time)}" r="3"/>`);
  const corners = points.map(({ n, time }) => `${x(n)},${y(time)}`);
  const { n, time } = points.at(-1);
  const size = n > 1e6 ? n.toExponential().replace("+", "") : count(n);
  const keyY = 42 + 20 * index;
  return `<g fill="${colour}">
<polyline points="${corners.join(" ")}" fill="none" stroke="${colour}" stroke-width="2"/>
${dots.join("")}
<rect x="420" y="${keyY - 6}" width="18" height="3"/>
<text x="446" y="${keyY}"><tspan font-weight="bold">${name}</tspan>, ${prices} prices: ${size} in ${duration(time)}</text>
</g>`;
}
