// npm run record -- REVISION
//
// Builds a release from the git history, asks it the cases that no other release has answered, and
// writes its answers to a folder named after its version.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { format, resolveConfig } from "prettier";
import { buildRelease } from "../../scripts/build-release.mjs";
import { recordCommands } from "./command-cases.js";
import { CASES as LIBRARY } from "./library-cases.js";
import { recordsOf } from "./records.js";
import { CASES as SEARCHES } from "./search-cases.js";
import { CASES as TRIALS } from "./trial-cases.js";

if (process.argv.length !== 3) throw new Error("name one release: npm run record -- REVISION");
const folder = buildRelease(process.argv[2]);
const { version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
const command = `${folder}/build/cli.js`;
const load = (entry) => import(pathToFileURL(`${folder}/build/${entry}.js`));

const othersOf = (subject) =>
  recordsOf(subject).flatMap((each) => (each.version === version ? [] : [each.record]));

async function write(subject, record, count) {
  if (count === 0) return;
  const path = fileURLToPath(new URL(`${version}/${subject}.json`, import.meta.url));
  const style = { ...(await resolveConfig(path)), filepath: path };
  mkdirSync(new URL(version, import.meta.url), { recursive: true });
  writeFileSync(path, await format(JSON.stringify(record), style));
  console.log(`${version}/${subject}.json: ${count} cases`);
}

for (const [subject, cases, release] of [
  ["library", LIBRARY, await load("index")],
  ["searches", SEARCHES, await load("search")],
  ["trials", TRIALS, command],
]) {
  const answered = Object.assign({}, ...othersOf(subject));
  const record = {};
  for (const [name, ask] of Object.entries(cases)) {
    if (!(name in answered)) record[name] = await ask(release);
  }
  await write(subject, record, Object.keys(record).length);
}

const answered = othersOf("commands").flatMap(({ cases }) => cases);
const commands = recordCommands(command, answered);
await write("commands", commands, commands.cases.length);
