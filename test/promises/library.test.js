// Programs written for a release keep working, and what they stored still opens.

import * as library from "guesswise";
import * as search from "guesswise/search";
import { expect, test } from "vitest";
import { CASES as LIBRARY } from "./library-cases.js";
import { answersOf } from "./records.js";
import { CASES as SEARCHES } from "./search-cases.js";

test.each(answersOf("library"))("%s is answered as %s did", async (name, _, released) => {
  expect(await LIBRARY[name](library, released)).toEqual(released);
});

test.each(answersOf("searches"))("search: %s is answered as %s did", async (name, _, released) => {
  expect(await SEARCHES[name](search, released)).toEqual(released);
});
