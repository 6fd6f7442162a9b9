import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, inject, onTestFinished, test } from "vitest";
import { serve } from "../../scripts/serve.mjs";
import { ANSWERS } from "./support/answers.js";
import { launchChromium, resultAt } from "./support/browser.js";
import { run, tool, toolFile } from "./support/run.js";

const { app } = inject("installed");

const browser = await launchChromium();
const site = await serve(app);
afterAll(() => Promise.all([browser.close(), site.close()]));

let pages = 0;
function resultOf(html) {
  const name = `page-${++pages}.html`;
  writeFileSync(join(app, name), `<!doctype html>${html}`);
  return resultAt(browser, site.url + name);
}
const script = (path) => `<script type="module" src="${path}"></script>`;
const policy = (sources) =>
  `<meta http-equiv="Content-Security-Policy" content="script-src ${sources}">`;

test("a plain module script gets 952 for n = 200 from the one self-contained file", async () => {
  expect(await resultOf(script("script.js"))).toEqual({ ...ANSWERS, twoHundred: 952 });
});

test("it runs in a Web Worker", async () => {
  const html = `<script>
    new Worker("script.js", { type: "module" }).onmessage =
      ({ data }) => (document.title = JSON.stringify(data));
  </script>`;
  expect(await resultOf(html)).toEqual(ANSWERS);
});

test("under a policy that blocks wasm, the error names the cause and both remedies", async () => {
  expect(await resultOf(policy("'self'") + script("script.js"))).toMatch(
    /could not be compiled.*content security policy.*'wasm-unsafe-eval'.*guesswise\/reference/,
  );
});

test("'wasm-unsafe-eval' is remedy enough", async () => {
  const html = policy("'self' 'wasm-unsafe-eval'") + script("script.js");
  expect(await resultOf(html)).toEqual(ANSWERS);
});

test("it runs from esbuild, with no configuration", async () => {
  await run(app, tool("esbuild"), "src/index.js", "--bundle", "--outfile=esbuild/main.js");
  expect(await resultOf(script("esbuild/main.js"))).toEqual(ANSWERS);
});

test("it runs from webpack, with no configuration and no warning", async () => {
  const { default: webpack } = await import(toolFile("webpack/lib/index.js"));
  const stats = await new Promise((resolve, reject) =>
    webpack(
      { context: app, mode: "production", output: { path: join(app, "webpack") } },
      (error, stats) => (error ? reject(error) : resolve(stats)),
    ),
  );
  expect(stats.toJson()).toMatchObject({ errors: [], warnings: [] });
  expect(await resultOf(script("webpack/main.js"))).toEqual(ANSWERS);
});

test("it runs from a Vite build, with no configuration", async () => {
  await run(app, tool("vite"), "build", "--base=./", "--outDir=vite");
  expect(await resultAt(browser, `${site.url}vite/index.html`)).toEqual(ANSWERS);
});

test("it runs from Vite's dev server, with no configuration", async () => {
  const { createServer } = await import(toolFile("vite/dist/node/index.js"));
  const server = await createServer({ root: app, server: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());
  await server.listen();
  expect(await resultAt(browser, server.resolvedUrls.local[0])).toEqual(ANSWERS);
});
