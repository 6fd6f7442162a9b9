import { Option } from "commander";
import { search, type Space, type Standing, type Step } from "guesswise/search";
import { mustBe, showCount } from "../../check.js";
import type { Subcommand } from "../subcommand.js";
import { type CommandLine, UsageError } from "../command-line.js";
import { COLUMN, formatOption, FROM, PENALTY, PRICE, PRICES, WEIGHTS } from "../options.js";
import { readPrices, readWeights, surcharge } from "../prices.js";
import { StateFile } from "./state-file.js";
import { replyTo, runTrial, seemsNotStarted } from "./trial.js";

const FORMATS = ["text", "json"] as const;
const FORMAT = formatOption(FORMATS);
const STEP = new Option("--step <NUMBER>", "try only every so many numbers, starting at --from");
const LOG_SCALE = new Option("--log-scale", "each doubling is equally likely to hold the limit");
const STATE = new Option("--state <FILE>", "save here after every trial, and resume from here");

export const run: Subcommand = {
  name: "run",
  usage: "N -- COMMAND…",
  summary: "find the first number at which your command fails",
  details:
    "In the command's words, {} stands for the number. Status 0 is a pass and 125 a skip. Any " +
    "other is a failure, and so is being killed, but 126 and 127 stop the search. " +
    "A trial costs 1 unless you give prices.",
  options: [FROM, STEP, PRICE, PRICES, COLUMN, PENALTY, WEIGHTS, LOG_SCALE, STATE, FORMAT],
  examples: [
    "guesswise run 65536 --price 5 --penalty 180 --log-scale -- ./train.sh --batch {}",
    "guesswise run 4096 --from 8 --step 8 --state limit.json -- sh -c 'make JOBS={}'",
  ],
  runsProgram: true,
  async run(line) {
    const format = line.choice(FORMAT, FORMATS);
    const command = line.program;
    if (!command.some((word) => word.includes("{}"))) {
      throw new UsageError("give a command after --, with {} where the number goes");
    }
    const space = await readSpace(line);
    const { from, to, step } = space;
    const path = line.text(STATE);
    if (path === "") throw new UsageError("--state needs the name of a file");
    const state = path === undefined ? undefined : new StateFile(path, { from, to, step, command });
    const history = await state?.load();
    if (history?.length) console.error(`guesswise: resuming after trial ${history.length}`);

    const onStep = (steps: Step[]): Promise<void> | undefined => state?.save(steps);
    report(await search(space, (guess) => probe(command, guess), { history, onStep }), format);
  },
};

async function readSpace(
  line: CommandLine,
): Promise<Space & { from: number; to: number; step: number }> {
  const from = line.integer(FROM) ?? 1;
  const step = line.integer(STEP) ?? 1;
  if (step < 1) throw new UsageError(mustBe("--step", "at least 1", step));
  const n = line.n();
  if (n !== undefined && n < from) throw new UsageError(mustBe("n", `at least ${from}`, n));
  const penalty = line.duration(PENALTY) ?? 0;
  const pass = (await readPrices(line)) ?? 1;
  const weight = line.has(LOG_SCALE) ? logScale(line, from) : await readWeights(line);

  let to = n;
  if (Array.isArray(pass)) to ??= from + (pass.length - 1) * step;
  if (Array.isArray(weight)) to ??= from + (weight.length - 2) * step;
  if (to === undefined) throw new UsageError("give a number n, the largest to try");
  return { from, to, step, price: { pass, fail: surcharge(pass, penalty) }, weight };
}

function logScale(line: CommandLine, from: number): Space["weight"] {
  if (line.has(WEIGHTS)) throw new UsageError("give --log-scale or --weights, not both");
  if (from < 1) throw new UsageError(mustBe("--from, with --log-scale,", "at least 1", from));
  return (number) => 1 / number;
}

async function probe(command: readonly string[], guess: number): Promise<Step["reply"]> {
  const words = command.map((word) => word.replaceAll("{}", String(guess)));
  const ending = await runTrial(words, 2);
  if (seemsNotStarted(ending)) {
    throw new Error(
      `the command could not start for ${guess} (${ending.text}); that is not recorded`,
    );
  }
  const reply = replyTo(ending);
  console.error(`guesswise: ${guess}: ${reply} (${ending.text})`);
  return reply;
}

function report({ lastPass, firstFail, skipped }: Standing, format: "text" | "json"): void {
  if (skipped.length > 0) {
    const numbers =
      skipped.length === 1
        ? `${skipped[0]} was skipped`
        : `the ${showCount(skipped.length)} numbers ${skipped[0]} to ${skipped.at(-1)} were skipped`;
    console.error(`guesswise: ${numbers}, so failures may start there`);
  }
  console.log(
    format === "json"
      ? JSON.stringify({ lastPass: lastPass ?? null, firstFail: firstFail ?? null })
      : `last pass: ${lastPass ?? "none"}\nfirst failure: ${firstFail ?? "none"}`,
  );
}
