import { type CostTable, costTable } from "guesswise";
import { showAverage, showMoney } from "../../text/numbers.js";
import { TABLE_FORMATS } from "../../text/table.js";
import type { Subcommand } from "../subcommand.js";
import { GAME_OPTIONS, readSetup } from "./setup.js";
import { formatOption } from "../options.js";
import { print } from "./print.js";
import { withProgress } from "./progress.js";

const FORMAT = formatOption(TABLE_FORMATS);

export const grid: Subcommand = {
  name: "grid",
  usage: "N",
  summary: "the cost of every range: the table dp[i][j] of the tutorials",
  details: "A row is a range's first number, and a column its last.",
  options: [...GAME_OPTIONS, FORMAT],
  examples: ["guesswise grid 10", "guesswise grid 200 --format csv"],
  async run(line) {
    const format = line.choice(FORMAT, TABLE_FORMATS);
    const { game, objective } = await readSetup(line, "cost");
    const table = withProgress(costTable, game);
    if (format === "csv") await print(asCsv(table));
    else if (format === "json") await print(asJson(table));
    else await print(aligned(table, objective === "worst" ? showMoney : showAverage));
  },
};

function numbersOf({ from, to }: CostTable): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** Each first number, with a cell for each last number: null where that comes before the first. */
function* rowsOf(table: CostTable): Iterable<[number, (number | null)[]]> {
  const numbers = numbersOf(table);
  for (const first of numbers) {
    yield [first, numbers.map((last) => (last < first ? null : table.cost(first, last)))];
  }
}

function* aligned(table: CostTable, show: (cost: number) => string): Iterable<string> {
  function* texts(): Iterable<string[]> {
    yield ["i\\j", ...numbersOf(table).map(String)];
    for (const [first, costs] of rowsOf(table)) {
      yield [String(first), ...costs.map((cost) => (cost === null ? "" : show(cost)))];
    }
  }
  const widths: number[] = [];
  for (const row of texts()) {
    row.forEach(({ length }, column) => (widths[column] = Math.max(widths[column] ?? 0, length)));
  }
  for (const row of texts()) {
    yield `${row.map((text, column) => text.padStart(widths[column])).join("  ")}\n`;
  }
}

function* asCsv(table: CostTable): Iterable<string> {
  yield `${["first", ...numbersOf(table)].join(",")}\n`;
  for (const [first, costs] of rowsOf(table)) yield `${first},${costs.join(",")}\n`;
}

function* asJson(table: CostTable): Iterable<string> {
  yield `{"from":${table.from},"to":${table.to},"costs":[`;
  for (const [first, costs] of rowsOf(table)) {
    yield `${first > table.from ? "," : ""}${JSON.stringify(costs)}`;
  }
  yield "]}\n";
}
