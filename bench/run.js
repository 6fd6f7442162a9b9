// npm run bench                 prints every section
// npm run bench -- cold plans   prints only those
// npm run bench -- --write      also puts the results and the chart into docs/

import { readFileSync, writeFileSync } from "node:fs";
import { cpus, type } from "node:os";
import { parseArgs } from "node:util";
import { format, resolveConfig } from "prettier";
import { COMPILER } from "./native/index.js";
import { classic, cold, lanes } from "./sections/classic.js";
import { crossover, growth } from "./sections/kernels.js";
import { large, memory, plans } from "./sections/large.js";

const SECTIONS = { classic, cold, large, memory, plans, lanes, crossover, growth };
const PAGE = "docs/performance.md";
const RESULTS = /(?<=<!-- results -->\n)[^]*(?=<!-- end of results -->)/;

const { values, positionals } = parseArgs({
  options: { write: { type: "boolean" } },
  allowPositionals: true,
});
if (positionals.some((name) => values.write || !Object.hasOwn(SECTIONS, name))) {
  console.error(`Give --write, or some of: ${Object.keys(SECTIONS).join(" ")}`);
  process.exit(2);
}

const options = { ...(await resolveConfig(PAGE)), parser: "markdown" };
const parts = [];
async function print(markdown) {
  parts.push(markdown);
  console.log(await format(markdown, options));
}

await print(
  `Machine: ${cpus()[0].model.trim()}, ${cpus().length} cores, ${type()}; ` +
    `Node ${process.versions.node}; ${COMPILER ?? "no g++"}.\n`,
);
const files = {};
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) {
  await print(SECTIONS[name](files));
}

if (values.write) {
  const page = readFileSync(PAGE, "utf8").replace(RESULTS, () => `\n${parts.join("\n")}\n`);
  files["performance.md"] = await format(page, options);
}
for (const [name, text] of Object.entries(files)) {
  const path = `${values.write ? "docs" : "build/bench"}/${name}`;
  writeFileSync(path, text);
  console.log(`Wrote ${path}`);
}
