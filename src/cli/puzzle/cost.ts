import { minCost } from "guesswise";
import type { Subcommand } from "../subcommand.js";
import { GAME_OPTIONS, readSetup } from "./setup.js";
import { withProgress } from "./progress.js";

export const cost: Subcommand = {
  name: "",
  usage: "N",
  summary: "the least money that always finds a number in 1..N",
  details: "Guessing x costs x, unless prices are given.",
  options: GAME_OPTIONS,
  examples: ["guesswise 10", "guesswise 1e9"],
  async run(line) {
    const { game } = await readSetup(line, "cost");
    console.log(String(withProgress(minCost, game)));
  },
};
