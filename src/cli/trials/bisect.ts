import { Option } from "commander";
import { quote } from "../../check.js";
import type { Subcommand } from "../subcommand.js";
import { type CommandLine, UsageError } from "../command-line.js";
import { Bisection } from "./git/bisection.js";
import { chooseCommit } from "./git/chain.js";
import { changesInTheWay } from "./git/changes.js";
import { pricesByCommit } from "./git/prices.js";
import { COLUMN, PENALTY } from "../options.js";
import { nameOfFile, readPriceFile } from "../price-file.js";
import { type Ending, replyTo, runTrial, seemsNotStarted } from "./trial.js";

const PRICE = new Option("--price <NUMBER>", "of a commit that --prices does not list (default 1)");
const PRICES = new Option(
  "--prices <FILE>",
  "rows of a commit, named in any way that git takes, and its price; - is standard input",
);

export const bisect: Subcommand = {
  name: "bisect",
  usage: "-- COMMAND…",
  summary: "stand in for git bisect run, and prefer cheap commits",
  details:
    "Begin with git bisect start, and end with git bisect reset. Status 0 is good, 125 a skip, " +
    "any other below 128 is bad, and the rest stop the bisection.",
  options: [PRICE, PRICES, COLUMN, PENALTY],
  examples: [
    "guesswise bisect --price 12 --prices cached.txt -- ./test.sh",
    "guesswise bisect --price 5 --penalty 30 -- make check",
  ],
  runsProgram: true,
  async run(line) {
    if (line.words.length > 0 || line.program.length === 0) {
      throw new UsageError("give a command after --, and the commits to git bisect start");
    }
    const price = line.duration(PRICE) ?? 1;
    const penalty = line.duration(PENALTY) ?? 0;
    if (line.has(COLUMN) && !line.has(PRICES)) throw new UsageError("--column needs --prices");

    const bisection = new Bisection(process.cwd());
    const prices = await readCommitPrices(line, bisection);
    return bisectWith(bisection, line.program, (commit) => prices.get(commit) ?? price, penalty);
  },
};

async function readCommitPrices(
  line: CommandLine,
  { git }: Bisection,
): Promise<Map<string, number>> {
  const path = line.text(PRICES);
  if (path === undefined) return new Map();
  const list = await readPriceFile(path, { column: line.text(COLUMN), labelled: true });
  try {
    return pricesByCommit(git, list);
  } catch (cause) {
    throw new Error(`${nameOfFile(path)}: ${(cause as Error).message}`, { cause });
  }
}

/** Gives the status with which git ends the bisection. */
async function bisectWith(
  bisection: Bisection,
  command: readonly string[],
  priceOf: (commit: string) => number,
  penalty: number,
): Promise<number> {
  const choose = (suspects = bisection.suspects()): string | undefined =>
    bisection.mergeBasesChecked
      ? chooseCommit(suspects, new Set(bisection.marked("skip")), priceOf, penalty)
      : undefined;
  const test = tester(bisection, command);

  const suspects = bisection.suspects();
  if (bisection.checksOut) refuseChanges(changesInTheWay(bisection.git, suspects));
  let choice = choose(suspects);
  let status = choice ? undefined : bisection.advance("next");
  while (status === undefined) {
    const commit = choice ?? bisection.current;
    const ending = await test(commit);
    const term = bisection.terms[replyTo(ending)];
    console.error(`guesswise: ${commit}: ${term} (${ending.text})`);
    status = bisection.advance(term, commit);
    if (status === undefined) choice = choose();
  }
  return status;
}

function refuseChanges([first, ...others]: string[]): void {
  if (first === undefined) return;
  const files = quote(first) + (others.length > 0 ? ` and ${others.length} more` : "");
  throw new Error(`a checkout would lose your changes to ${files}; commit, stash or move them`);
}

/** Tries commits, and throws for an ending that would stop `git bisect run`. */
function tester(
  bisection: Bisection,
  command: readonly string[],
): (commit: string) => Promise<Ending> {
  async function tryAt(commit: string): Promise<Ending> {
    bisection.visit(commit);
    const ending = await runTrial(command, 1, bisection.git.folder);
    if (ending.status !== undefined && ending.status < 128) return ending;
    throw new Error(`stopped at ${commit} (${ending.text}); that is not recorded`);
  }

  let knownToStart = false;
  return async (commit) => {
    const ending = await tryAt(commit);
    if (knownToStart || !seemsNotStarted(ending)) return ending;
    // This may be the very fault that is sought, or a mistyped command. A good commit tells which.
    const control = await tryAt(bisection.marked("pass")[0]).finally(() => bisection.visit(commit));
    knownToStart = control.status !== ending.status;
    if (knownToStart) return ending;
    throw new Error(
      `the command fails alike on a commit that is ${bisection.terms.pass} (${ending.text}), ` +
        `so it seems not to start in ${bisection.git.folder}; that is not recorded`,
    );
  };
}
