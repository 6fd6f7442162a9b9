import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { headline } from "../bench/headline.js";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
/** The formatter pads tables with spaces and dashes. */
const unpadded = (markdown) => markdown.replace(/([ -])\1+/g, "$1");

test("the README's figures are those of the performance page", () => {
  expect(unpadded(read("README.md"))).toContain(unpadded(headline(read("docs/performance.md"))));
});
