// What `run` has found, for standard output, and its notes.

import { showCount } from "../../../check.js";
import { enclosing } from "../../../search/sides.js";
import { noBoundary, onlyReply, otherDirection } from "../ends.js";
import type { Settings } from "../settings.js";
import { asText, showConfidence, showRate } from "../words.js";
import type { NumberLog } from "./log.js";
import { nameOf, type Numbers } from "./numbers.js";

const KEYS = { lastPass: "last pass", firstFail: "first failure" };
const REVERSED_KEYS = { lastFail: "last failure", firstPass: "first pass" };

export function printResult(
  log: NumberLog,
  numbers: Numbers,
  settings: Settings,
  format: "text" | "json",
): void {
  const { standing } = log;
  for (const note of notesOn(log, numbers, settings)) console.error(`guesswise: ${asText(note)}`);

  const valueOf = (number: number): string | number | null =>
    Number.isFinite(number) ? (numbers.lines?.[number - 1] ?? number) : null;
  const { below, above } = enclosing(standing);
  const sides = Object.entries(settings.reverse ? REVERSED_KEYS : KEYS).map(
    ([key, label], side) => ({ key, label, value: valueOf([below, above][side]) }),
  );
  if (format === "text") {
    return console.log(sides.map(({ label, value }) => `${label}: ${value ?? "none"}`).join("\n"));
  }
  const { skipped, confidence, failureRate } = standing;
  console.log(
    JSON.stringify({
      ...Object.fromEntries(sides.map(({ key, value }) => [key, value])),
      ...(skipped.length > 0 && { skipped: skipped.map(valueOf) }),
      ...(settings.flaky && { confidence, failureRate }),
    }),
  );
}

function* notesOn(log: NumberLog, numbers: Numbers, settings: Settings): Generator<string> {
  const { standing, trials, ends } = log;
  const { skipped, confidence, failureRate } = standing;
  const name = (number: number): string => nameOf(numbers, number);
  if (skipped.length > 0) {
    const [noun, starting] = [
      numbers.lines ? "values" : "numbers",
      settings.reverse ? "passes" : "failures",
    ];
    const span = `the ${showCount(skipped.length)} ${noun} ${name(skipped[0])} to ${name(skipped.at(-1)!)} were`;
    yield `${skipped.length === 1 ? `${name(skipped[0])} was` : span} skipped, so ${starting} may start there`;
  }

  const only = onlyReply(trials);
  if (only === "fail") {
    const advice = ends.fail === undefined ? `, or ${otherDirection(settings)}` : "";
    yield `every trial failed; check that the command works at all${advice}`;
  }
  if (!settings.flaky) return;
  const { below, above } = enclosing(standing);
  if (Number.isFinite(below + above) || skipped.length > 0) {
    yield `${showConfidence(confidence!)} sure; the failing side fails ${showRate(failureRate!)} of the time`;
  } else yield `no boundary: ${noBoundary(trials, ends, name, settings)}`;
}
