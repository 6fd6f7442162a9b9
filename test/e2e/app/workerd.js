import * as library from "guesswise";
import { answers } from "./answers.js";

export default {
  test() {
    console.log(JSON.stringify(answers(library)));
  },
};
