// npm run bench                 prints every section, each figure beside its target
// npm run bench -- cold plans   prints only those
// npm run bench -- --write      also puts the measurements and the chart into docs/

import { readFileSync, writeFileSync } from "node:fs";
import { cpus, type } from "node:os";
import { parseArgs } from "node:util";
import { format, resolveConfig } from "prettier";
import { COMPILER } from "./native/index.js";
import { withoutTargets } from "./report.js";
import { average, constant } from "./sections/average.js";
import { bisections, choosing } from "./sections/bisect.js";
import { classic, cold, lanes } from "./sections/classic.js";
import { crossover, growth } from "./sections/kernels.js";
import { contest, large, memory, plans } from "./sections/large.js";
import { hanging, limits, racing } from "./sections/recipes.js";
import { release } from "./sections/release.js";
import { advice, batchSizes, grid } from "./sections/search.js";

const SECTIONS = {
  ...{ classic, cold, average, constant, contest, large, memory, plans, lanes, crossover, growth },
  ...{ advice, choosing, release, grid, batchSizes, bisections },
  ...{ limits, hanging, racing },
};
const PAGES = ["docs/performance.md", "docs/recipes.md"];

const { values, positionals } = parseArgs({
  options: { write: { type: "boolean" } },
  allowPositionals: true,
});
if (positionals.some((name) => !Object.hasOwn(SECTIONS, name))) {
  console.error(`Give --write, or some of: ${Object.keys(SECTIONS).join(" ")}`);
  process.exit(2);
}

const options = { ...(await resolveConfig(PAGES[0])), parser: "markdown" };

/** A section goes into the page that has a place marked for it. */
async function report(name, markdown) {
  console.log(await format(markdown, options));
  if (!values.write) return;
  const place = new RegExp(`(?<=<!-- ${name} -->\n)[^]*?(?=<!-- end -->)`);
  for (const path of PAGES) {
    const page = readFileSync(path, "utf8").replace(place, () => `\n${withoutTargets(markdown)}\n`);
    writeFileSync(path, await format(page, options));
  }
}

await report(
  "machine",
  `Machine: ${cpus()[0].model.trim()}, ${cpus().length} cores, ${type()}; ` +
    `Node ${process.versions.node}; ${COMPILER ?? "no g++"}.\n`,
);
const files = {};
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) {
  await report(name, await SECTIONS[name](files));
}
for (const [name, text] of Object.entries(files)) {
  const path = `${values.write ? "docs" : "build/bench"}/${name}`;
  writeFileSync(path, text);
  console.log(`Wrote ${path}`);
}
