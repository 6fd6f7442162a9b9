// Builds and runs baselines.cpp, where there is a g++.

import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const PROGRAM = path("../../build/baselines");

export const COMPILER = spawnSync("g++", ["--version"], { encoding: "utf8" }).stdout?.split(
  "\n",
)[0];
if (COMPILER) execFileSync("g++", ["-O3", "-march=native", "-o", PROGRAM, path("baselines.cpp")]);

/** A contender for `race`. The job runs twice in one process, and the warm run counts. */
function contender(...words) {
  if (!COMPILER) return undefined;
  const input = `${words.join(" ")}\n`.repeat(2);
  return () => {
    const lines = execFileSync(PROGRAM, { input, encoding: "utf8" }).trim().split("\n");
    const [answer, milliseconds] = lines.at(-1).split(" ").map(Number);
    return { answer, milliseconds };
  };
}

export const nativeTutorial = (n) => contender("tutorial", n);

export const nativeContest = ({ price }) => contender("contest", price.length, price.join(" "));

export const nativeCodeJam = ({ price }) => contender("codejam", price.length, price.join(" "));

export const nativeAverage = ({ to, price, weight }) =>
  weight
    ? contender("weighted", price.length, price.join(" "), weight.join(" "))
    : contender("average", to);
