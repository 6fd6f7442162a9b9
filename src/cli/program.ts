// Finds the command that a command line asks for, and runs it.

import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { quote } from "../check.js";
import { parseNumber } from "../text/numbers.js";
import type { Subcommand } from "./subcommand.js";
import { CommandLine, UsageError } from "./command-line.js";
import { bisect } from "./trials/bisect.js";
import { cost } from "./puzzle/cost.js";
import { explain } from "./puzzle/explain.js";
import { grid } from "./puzzle/grid.js";
import { play } from "./puzzle/play.js";
import { run } from "./trials/run.js";
import { table } from "./puzzle/table.js";
import { tree } from "./puzzle/tree.js";
import { HELP, helpFor, overview, VERSION } from "./help.js";
import { messageOf } from "./wording.js";

/** All but `cost`, which has no name, and is what a line without one asks for. */
export const COMMANDS: readonly Subcommand[] = [table, explain, grid, tree, play, run, bisect];

const OPTIONS = new Map(
  [HELP, VERSION, ...[cost, ...COMMANDS].flatMap(({ options }) => options)].map((option) => [
    option.attributeName(),
    option,
  ]),
);

/** Runs a command line, reports any failure, and gives the status. */
export async function runProgram(args: readonly string[]): Promise<number> {
  let command = cost;
  try {
    const end = args.includes("--") ? args.indexOf("--") : args.length;
    const { words, values } = parse(args.slice(0, end));
    const rest = args.slice(end + 1);
    const [first, second] = [...words, ...rest];
    command = commandNamed(first === "help" ? second : first);
    checkWords(words, command.runsProgram && !args.includes("--"));

    if (values.help || first === "help") {
      process.stdout.write(command === cost ? overview(cost, COMMANDS) : helpFor(command));
      return 0;
    }
    if (values.version) {
      console.log(createRequire(import.meta.url)("guesswise/package.json").version);
      return 0;
    }
    if (command === cost && /^\p{L}/u.test(first ?? "")) {
      throw new UsageError(`${quote(first)} is no number or command; use ${names(COMMANDS, "or")}`);
    }
    for (const name of Object.keys(values)) checkOption(command, OPTIONS.get(name)!.long!);
    const [own, program] = command.runsProgram ? [words, rest] : [[...words, ...rest], []];
    const line = new CommandLine(own.slice(command === cost ? 0 : 1), program, values);
    return (await command.run(line)) ?? 0;
  } catch (error) {
    console.error(`guesswise: ${messageOf(error as Error)}`);
    if (!(error instanceof UsageError)) return 1;
    console.error(`See ${`guesswise ${command.name}`.trim()} --help.`);
    return 2;
  }
}

/** Options may stand before the command's name too, so one parser takes those of every command. */
function parse(args: string[]): { words: string[]; values: Record<string, string | true> } {
  const parser = new Command().helpOption(false).exitOverride();
  parser.configureOutput({ outputError() {} });
  for (const { flags, long, required } of OPTIONS.values()) {
    parser.option(flags, "", (value: string) => {
      if (required && value.startsWith("--")) throw new UsageError(`${long} needs a value`);
      return value;
    });
  }
  try {
    const { operands, unknown } = parser.parseOptions(
      args.map((arg) => arg.replace(/^(--help|--version)=.*/, "$1")),
    );
    return { words: [...operands, ...unknown], values: parser.opts() };
  } catch (error) {
    throw error instanceof CommanderError ? new UsageError(`${args.at(-1)} needs a value`) : error;
  }
}

function checkWords(words: readonly string[], mayBeTheProgram = false): void {
  // Commander does not know every way to write a negative number, such as -1_000.
  const stray = words.find((word) => /^-./.test(word) && parseNumber(word) === undefined);
  if (stray === undefined) return;
  const advice = mayBeTheProgram ? "; put -- before your command" : "";
  throw new UsageError(`unknown option ${quote(stray.split("=")[0])}${advice}`);
}

function commandNamed(word: string | undefined): Subcommand {
  return COMMANDS.find(({ name }) => name === word) ?? cost;
}

function checkOption(command: Subcommand, flag: string): void {
  const takesIt = ({ options }: Subcommand): boolean => options.some(({ long }) => long === flag);
  if (takesIt(command)) return;
  throw new UsageError(`${flag} is for ${names([cost, ...COMMANDS].filter(takesIt), "and")}`);
}

function names(commands: readonly Subcommand[], conjunction: string): string {
  return commands
    .map(({ name }) => name || "guesswise N")
    .join(", ")
    .replace(/, (?=[^,]*$)/, ` ${conjunction} `);
}
