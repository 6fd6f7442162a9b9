// How `bisect` tries a commit, and what an ending means there: as to `git bisect run`.

import type { Ending } from "../../process/ending.js";
import type { Meanings, Tester } from "../types.js";
import { showCommand } from "../words.js";
import { short } from "./bisection.js";
import type { Case } from "./types.js";

/** But for 130, which is Ctrl-C. */
const CRASH_AS_FAILURE = ["sh", "-c", '"$@"; exit $(($? < 128 || $? == 130 ? $? : 1))', "sh"];

/** `control` is a commit at which the command should pass. */
export function testerOf(
  command: readonly string[],
  { bisection, journal, workplace }: Case,
  control: string,
): Tester<string> {
  const [pass, fail] = (["pass", "fail"] as const).map(
    (it) => bisection.terms[journal.verdictOf(it)],
  );
  const meanings: Meanings = {
    success: "pass",
    failure: "fail",
    skip: "skip",
    unstarted: "fail",
    timeout: "fail",
    crash: (commit, { text }) =>
      `stopped at ${commit} (${text}); that is not recorded. To count a crash as ${fail}, ` +
      `give this as the command:\n  ${showCommand([...CRASH_AS_FAILURE, ...command])}`,
  };

  let knownToStart = false;
  return {
    meanings,
    output: "stdout",
    terms: { pass, fail, skip: "skip" },
    name: (commit) => commit,
    shortName: short,
    describe: async (commit) => `${short(commit)} ${await bisection.subjectOf(commit)}`,
    command: () => command,
    async attempt(commit, job, start) {
      const at = async (each: string): Promise<Ending> => start(await workplace.enter(each, job));
      const ending = await at(commit);
      if (knownToStart || ending.kind !== "unstarted") return ending;
      // This may be the very fault that is sought, or a mistyped command. The control tells which.
      console.error(
        `guesswise: ${short(commit)}: ${ending.text}; trying ${short(control)} to compare`,
      );
      const other = await at(control).finally(() => workplace.enter(commit, job));
      if (other.kind === "crash") throw new Error(`stopped at ${control} (${other.text})`);
      knownToStart = other.status !== ending.status;
      if (knownToStart) return ending;
      throw new Error(
        `the command fails alike on a commit that is ${pass} (${ending.text}), ` +
          `so it seems not to start at the top of the tree; that is not recorded.${workplace.caveat}`,
      );
    },
  };
}
