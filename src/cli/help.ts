import { Command, Option } from "commander";
import type { Subcommand } from "./subcommand.js";

export const HELP = new Option("-h, --help", "this text");
export const VERSION = new Option("-v, --version", "the version");

const TAGLINE = "guesswise: the cheapest way to search when every guess has a price";

export function helpFor(command: Subcommand): string {
  const description = [command.summary, command.details ?? []].flat().join("\n\n");
  return describe(command).description(description).helpInformation() + examples(command.examples);
}

/** The help of the command without a name, which also lists the others. */
export function overview(main: Subcommand, commands: readonly Subcommand[]): string {
  const program = describe(main).description(`${main.summary}\n\n${main.details}`);
  program.addOption(VERSION).helpCommand(false);
  program.configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage()}` });
  for (const { name, usage, summary } of commands) {
    program.command(name).usage(usage).summary(summary);
  }
  const firstOfEach = commands.map((command) => command.examples[0]);
  return (
    `${TAGLINE}\n\n${program.helpInformation()}${examples([...main.examples, ...firstOfEach])}\n` +
    "Each command has its own help, as in guesswise tree --help.\n"
  );
}

function describe({ name, usage, options }: Subcommand): Command {
  const command = new Command(`guesswise ${name}`.trim()).usage(`[options] ${usage}`);
  for (const option of [...options, HELP]) command.addOption(option);
  return command.helpOption(false);
}

function examples(lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}\n`).join("")}`;
}
