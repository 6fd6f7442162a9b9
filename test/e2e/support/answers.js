import * as reference from "guesswise/reference";
import { GAMES } from "../app/answers.js";

/** What app/answers.js has to give wherever it runs. */
export const ANSWERS = {
  ten: 16,
  twoHundred: 952,
  firstGuess: 7,
  billion: 25185825311,
  lists: GAMES.map((game) => reference.minCost(game)),
};
