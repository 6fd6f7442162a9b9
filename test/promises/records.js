// What the releases answered. Each has a folder, with the cases that no earlier release was asked.

import { existsSync, readdirSync, readFileSync } from "node:fs";

/** The record of one subject, such as "library", from each release that has one. */
export function recordsOf(subject) {
  return readdirSync(new URL(".", import.meta.url))
    .map((version) => ({ version, file: new URL(`${version}/${subject}.json`, import.meta.url) }))
    .filter(({ file }) => existsSync(file))
    .map(({ version, file }) => ({ version, record: JSON.parse(readFileSync(file, "utf8")) }));
}

/** As rows for `test.each`: the name of a case, a version, and what that version answered. */
export const answersOf = (subject) =>
  recordsOf(subject).flatMap(({ version, record }) =>
    Object.entries(record).map(([name, answer]) => [name, version, answer]),
  );
