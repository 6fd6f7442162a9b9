import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

const SUFFIX = ".wasm?base64";

/** A rollup and vite plugin: `import text from "./module.wasm?base64"`. */
export function inlineWasm() {
  return {
    name: "inline-wasm",
    enforce: "pre",
    resolveId(source, importer) {
      return source.endsWith(SUFFIX) ? resolve(dirname(importer), source) : null;
    },
    load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const bytes = readFileSync(id.slice(0, id.lastIndexOf("?")));
      return `export default "${bytes.toString("base64")}";`;
    },
  };
}
