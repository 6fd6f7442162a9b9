import { expect, inject, test } from "vitest";
import { ANSWERS } from "./support/answers.js";
import { run, runForJson, tool } from "./support/run.js";

const { app } = inject("installed");
const node = (...args) => run(app, "node", ...args);

test.each([
  ["Node, with import", "node", "import.js"],
  ["Node, with require", "node", "require.cjs"],
  [
    "Node, where require takes no ES module",
    "node",
    "--no-experimental-require-module require.cjs",
  ],
  ["Bun, with import", tool("bun"), "--no-install import.js"],
  ["Bun, with require", tool("bun"), "--no-install require.cjs"],
  ["Deno", tool("deno"), "run --cached-only import.js"],
])("it runs in %s", async (_, command, args) => {
  expect(await runForJson(app, command, ...args.split(" "))).toEqual(ANSWERS);
});

test.runIf(process.arch === "x64")("it runs in an engine that has no SIMD", async () => {
  const simd = "fs.readFileSync('node_modules/guesswise/build/guesswise.wasm')";
  expect(await node("--no-enable-sse4-1", "-p", `WebAssembly.validate(${simd})`)).toBe("false\n");
  expect(JSON.parse(await node("--no-enable-sse4-1", "import.js"))).toEqual(ANSWERS);
});

test("it runs in workerd, through the export condition", async () => {
  const options = "--bundle --format=esm --conditions=workerd --loader:.wasm=copy";
  const output = "--asset-names=[name] --outfile=workerd/worker.js";
  await run(app, tool("esbuild"), "workerd.js", ...`${options} ${output}`.split(" "));
  const printed = await run(app, tool("workerd"), "test", "workerd.capnp");
  expect(JSON.parse(/\{"ten".*\}/.exec(printed))).toEqual(ANSWERS);
});

test("it runs in jest with jsdom, given the line in the docs", async () => {
  const args = ["--env=jsdom", "--json", "--no-watchman", "jsdom.spec.cjs"];
  expect(await runForJson(app, tool("jest"), ...args)).toMatchObject({ numPassedTests: 1 });
});

test.each([
  ["import", "await import('guesswise')"],
  ["require", "(await import('node:module')).createRequire(import.meta.url)('guesswise')"],
])("%s touches no WebAssembly until the first call", async (_, load) => {
  const program = `
    const real = WebAssembly, used = new Set();
    globalThis.WebAssembly = new Proxy(real, { get: (_, name) => (used.add(name), real[name]) });
    const { minCost } = ${load};
    const before = [...used];
    minCost(10);
    console.log(JSON.stringify({ before, compiled: used.has("Module") }));`;
  const result = JSON.parse(await node("--input-type=module", "-e", program));
  expect(result).toEqual({ before: [], compiled: true });
});

test("without WebAssembly, the error names both remedies, and the reference works", async () => {
  await expect(node("--jitless", "import.js")).rejects.toThrow(
    /this runtime has no WebAssembly.*'wasm-unsafe-eval'.*guesswise\/reference/,
  );
  expect(await node("--jitless", "-p", "require('guesswise/reference').minCost(10)")).toBe("16\n");
});
