// The editor shows these as documentation, so they have to be right.

import { readdirSync, readFileSync } from "node:fs";
import * as library from "guesswise";
import * as reference from "guesswise/reference";
import * as search from "guesswise/search";
import { describe, expect, test } from "vitest";

const SOURCE = new URL("../src/", import.meta.url);
/** An example that is one call of the package, and any comment after it. */
const EXAMPLE = /@example ((?!const |await ).+?);?(?: \/\/ (.+))?$/gm;
/** A comment in words states no value. */
const VALUE = /^(?:=> |(?=[-\d"[{]|(?:true|false|undefined)$))(.+)/;

const files = readdirSync(SOURCE, { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => [file, [...readFileSync(new URL(file, SOURCE), "utf8").matchAll(EXAMPLE)]])
  .filter(([, examples]) => examples.length > 0);

test("the examples of every entry point are found", () => {
  const stating = files.filter(([, all]) => all.some(([, , comment = ""]) => VALUE.test(comment)));
  expect(stating.map(([file]) => file.replace("\\", "/"))).toEqual(
    expect.arrayContaining(["index.ts", "types.ts", "reference/index.ts", "search/types.ts"]),
  );
});

describe.each(files)(
  "each @example in %s runs, and gives any value it states",
  (file, examples) => {
    const exports = { reference, search }[file.split(/[/\\]/)[0]] ?? library;
    const scope = { ...exports, console: { error() {} } };
    const evaluate = (code) =>
      new Function(...Object.keys(scope), `return ${code}`)(...Object.values(scope));

    test.each(examples.map(([, code, comment = ""]) => [code, comment]))("%s", (code, comment) => {
      const value = VALUE.exec(comment)?.[1];
      if (value === undefined) expect(evaluate(code)).toBeDefined();
      else expect(evaluate(code)).toEqual(evaluate(value));
    });
  },
);
