import type { Option } from "commander";
import type { CommandLine } from "./command-line.js";

/** What each command's file exports. program.ts lists them. */
export interface Subcommand {
  /** The word that chooses it. */
  readonly name: string;
  /** What follows that word, such as "N". */
  readonly usage: string;
  /** One short line for the list of commands. */
  readonly summary: string;
  /** What its own help says below that line. */
  readonly details?: string;
  /**
   * Any other option is refused. Values go by flag, so a command may word a shared option in its own
   * way, and the shared readers still find it.
   */
  readonly options: readonly Option[];
  /** Whole command lines, for its help. */
  readonly examples: readonly string[];
  /** Whether the words after "--" are a program of the user's, and not more words of its own. */
  readonly runsProgram?: boolean;
  /** Ends with status 0 unless it throws or returns another. */
  run(line: CommandLine): Promise<number | void>;
}
