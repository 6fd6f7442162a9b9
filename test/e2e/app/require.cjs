const library = require("guesswise");

import("./answers.js").then(({ answers }) => console.log(JSON.stringify(answers(library))));
