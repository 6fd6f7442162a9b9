// The lines of --values. They stay text: 3.10 is not 3.1.

import { createReadStream } from "node:fs";
import { MOST_LISTED, quote, showCount } from "../../../check.js";
import { decode, nameOfFile } from "../../price-file.js";
import { reasonOf } from "../../wording.js";

const MOST_MIB = 64;

export async function readValues(path: string): Promise<string[]> {
  try {
    const chunks = [];
    let size = 0;
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MOST_MIB * 2 ** 20) throw new Error(`values can have at most ${MOST_MIB} MiB`);
      chunks.push(chunk);
    }
    return parseValues(decode(Buffer.concat(chunks)));
  } catch (cause) {
    throw new Error(`${nameOfFile(path)}: ${reasonOf(cause)}`, { cause });
  }
}

export function parseValues(text: string): string[] {
  if (text.includes("\ufffd")) {
    throw new Error("this is not UTF-8 or UTF-16 text; save it as UTF-8");
  }
  const lines = [];
  for (const [line] of text.matchAll(/\S[^\r\n]*/g)) {
    // Enough to refuse, even with the two brackets of a JSON array.
    if (lines.push(line.trimEnd()) > MOST_LISTED + 2) throw tooMany();
  }
  const values = (readJson(text, lines) ?? lines).filter(Boolean);
  if (values.length === 0) throw new Error("no values found; give one on each line");
  if (values.length > MOST_LISTED) throw tooMany();
  const seen = new Set<string>();
  for (const value of values) {
    if (seen.has(value)) throw new Error(`${quote(value)} is listed twice; give each value once`);
    seen.add(value);
  }
  return values;
}

/** Undefined where the text is not meant as JSON, as with lines that each are in brackets. */
function readJson(text: string, lines: string[]): string[] | undefined {
  const [first = "", second] = lines;
  // npm prints a lone version without an array.
  const isWhole = /^\[.*\]$|^".*"$/.test(first);
  if (isWhole ? second !== undefined : !/^\[\s*(?:['"]|$)/.test(first)) {
    const hasArray = lines.some((line) => /^\[\s*(?:"|$)/.test(line));
    if (!hasArray || lines.every((line) => line.startsWith("["))) return undefined;
    throw new Error("this has other lines around a JSON array; keep only the array");
  }
  let values: unknown[];
  try {
    values = [JSON.parse(text)].flat();
  } catch (cause) {
    throw new Error("this starts as JSON but is not; if npm printed it, add --json", { cause });
  }
  const other = values.find((value) => typeof value !== "string");
  if (other === undefined) return values as string[];
  throw new Error(`${quote(other)} is no string; put it in quotes, so that it stays as written`);
}

function tooMany(): Error {
  return new Error(`there can be at most ${showCount(MOST_LISTED)} values`);
}
