import * as library from "guesswise";
import { answers } from "../answers.js";

document.title = JSON.stringify(answers(library));
