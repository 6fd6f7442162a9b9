import { minCosts } from "guesswise";
import { formatTable, TABLE_FORMATS } from "../../text/table.js";
import type { Subcommand } from "../subcommand.js";
import { GAME_OPTIONS, readSetup } from "./setup.js";
import { formatOption } from "../options.js";
import { withProgress } from "./progress.js";

const FORMAT = formatOption(TABLE_FORMATS);

export const table: Subcommand = {
  name: "table",
  usage: "N",
  summary: 'the cost for every n up to N, as lines "n cost"',
  options: [...GAME_OPTIONS, FORMAT],
  examples: ["guesswise table 200 --format csv"],
  async run(line) {
    const format = line.choice(FORMAT, TABLE_FORMATS);
    const { game, from } = await readSetup(line, "cost");
    process.stdout.write(formatTable(withProgress(minCosts, game), from, format));
  },
};
