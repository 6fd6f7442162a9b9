import * as library from "guesswise";
import { answers } from "./answers.js";

console.log(JSON.stringify(answers(library)));
