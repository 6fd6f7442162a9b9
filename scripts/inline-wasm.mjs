import { readFileSync } from "node:fs";

const PREFIX = "inline-wasm:";

export function readWasm(target) {
  return readFileSync(new URL(`../build/wasm/${target}.wasm`, import.meta.url));
}

/**
 * A rollup and vite plugin: `import text from "inline-wasm:simd"` gives that build in hexadecimal.
 * Base64 is shorter, but hides the repeats from gzip and ends up nearly twice the size.
 */
export function inlineWasm() {
  return {
    name: "inline-wasm",
    resolveId: (source) => (source.startsWith(PREFIX) ? `\0${source}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      return `export default "${readWasm(id.split(":")[1]).toString("hex")}";`;
    },
  };
}
