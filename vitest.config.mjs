import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { inlineWasm } from "./scripts/inline-wasm.mjs";

const source = (path) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

function project(name, test) {
  return {
    plugins: [inlineWasm()],
    resolve: {
      alias: [
        { find: /^guesswise$/, replacement: source("index.ts") },
        { find: /^guesswise\/reference$/, replacement: source("reference/index.ts") },
      ],
    },
    test: { name, testTimeout: 120_000, hookTimeout: 600_000, ...test },
  };
}

export default defineConfig({
  test: {
    projects: [
      project("simd", { include: ["test/**/*.test.js"], exclude: ["test/e2e"] }),
      project("e2e", { include: ["test/e2e/*.test.js"] }),
    ],
  },
});
