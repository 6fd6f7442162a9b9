// Builds the playground into build/demo, on the package's own bundles. Run from the top folder.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { selfContained } from "../rollup.config.mjs";

const BUNDLES = { guesswise: "build/index.js", "guesswise/reference": "build/reference.js" };

const builtPackage = {
  name: "built-package",
  resolveId: (source) => (source in BUNDLES ? resolve(BUNDLES[source]) : null),
};

const staticFiles = {
  name: "static-files",
  generateBundle() {
    for (const fileName of ["index.html", "style.css", "tree.css"]) {
      this.emitFile({ type: "asset", fileName, source: readFileSync(`demo/${fileName}`) });
    }
  },
};

export default [
  {
    input: "build/modules/demo/page/main.js",
    plugins: [staticFiles],
    output: { file: "build/demo/page.js" },
  },
  {
    input: "build/modules/demo/worker/main.js",
    plugins: [builtPackage, ...selfContained()],
    output: { file: "build/demo/worker.js" },
  },
];
