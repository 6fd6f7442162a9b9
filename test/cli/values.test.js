import { expect, test } from "vitest";
import { readValues } from "../../src/cli/trials/numbers/values.js";
import { folderWith } from "../support/command.js";

const read = (content) => readValues(`${FOLDER}/${CONTENTS.indexOf(content)}`);
const SAME = [
  "3.9\n3.10\n",
  "\ufeff3.9\r\n\r\n3.10",
  " 3.9 \r3.10\r\r",
  Buffer.from("\ufeff3.9\r\n3.10\r\n", "utf16le"),
  '["3.9","3.10"]',
  '\ufeff[\r\n  "3.9",\r\n  "3.10"\r\n]\r\n',
];
const OTHERS = [
  ['"1.0.0"\n', ["1.0.0"]],
  ["[a]\n[b]\n", ["[a]", "[b]"]],
  ["2024-01-01 12:00\n1e3\n", ["2024-01-01 12:00", "1e3"]],
];
const REFUSED = [
  ["a\nb\na\n", '"a" is listed twice'],
  ["\n\n", "no values found"],
  ['// exported\n["3.9", "3.10"]', "keep only the array"],
  ['```json\n[\n"3.9"\n]\n```', "keep only the array"],
  ["[3.9, 3.10]", "3.9 is no string"],
  ["[\n  '3.9', '3.10'\n]", "add --json"],
  [Buffer.from("caf\xe9\n", "latin1"), "save it as UTF-8"],
];
const CONTENTS = [...SAME, ...[...OTHERS, ...REFUSED].map(([content]) => content)];
const FOLDER = folderWith({ ...CONTENTS });

test.each(SAME)("%j holds two versions", async (content) => {
  expect(await read(content)).toEqual(["3.9", "3.10"]);
});

test.each(OTHERS)("%j holds %j", async (content, values) => {
  expect(await read(content)).toEqual(values);
});

test.each(REFUSED)("%j is refused: %s", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});
