import { expect, inject, onTestFinished, test } from "vitest";
import { serve } from "../../scripts/serve.mjs";
import { launchChromium } from "./support/browser.js";
import { runForJson } from "./support/run.js";

const { app } = inject("installed");
const MEGABYTE = 1e6;

const inNode = (program) =>
  runForJson(app, "node", "--expose-gc", "--input-type=module", "-e", program);

test("memory comes back after the largest solves, even while their plans are kept", async () => {
  const { peak, after, guesses } = await inNode(`
    import { solve } from "guesswise";
    const plans = [
      solve({ to: 12_000, price: (guess) => 1 + 1e-9 * Math.abs(guess - 6000) }),
      solve({ to: 1_000_000, price: (guess) => 1 + (Math.imul(guess, guess * 2654435761) >>> 8) % 9 }),
    ];
    for (let round = 0; round < 5; round++) {
      gc();
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    const peak = 1024 * process.resourceUsage().maxRSS;
    const guesses = plans.map((plan) => plan.guess);
    console.log(JSON.stringify({ peak, after: process.memoryUsage.rss(), guesses }));`);
  console.log(`The process peaked at ${peak} bytes, and came back to ${after}.`);
  expect(guesses).toEqual([expect.any(Number), expect.any(Number)]);
  expect(peak).toBeGreaterThan(300 * MEGABYTE);
  expect(after).toBeLessThan(200 * MEGABYTE);
});

function expectNoGrowth({ before, after }) {
  // Far more instances were dropped than the 120 or so that Chromium lets live at once.
  expect(after.made).toBeGreaterThan(200);
  expect(after.live).toBe(before.live);
  expect(after.wasmBytes).toBeLessThan(before.wasmBytes + 2 * MEGABYTE);
  expect(after.heapBytes).toBeLessThan(before.heapBytes + 2 * MEGABYTE);
}

test("ten thousand mixed calls neither grow Node nor pile up instances", async () => {
  expectNoGrowth(
    await inNode(`
      import * as library from "guesswise";
      import { mixedCalls } from "./mixed-calls.js";
      console.log(JSON.stringify(await mixedCalls(library, () => process.memoryUsage().heapUsed)));`),
  );
});

test("ten thousand mixed calls neither grow Chromium nor pile up instances", async () => {
  const browser = await launchChromium(["--js-flags=--expose-gc", "--enable-precise-memory-info"]);
  const site = await serve(app);
  onTestFinished(() => Promise.all([browser.close(), site.close()]));
  const page = await browser.newPage();
  await page.goto(`${site.url}mixed-calls.js`);
  expectNoGrowth(
    await page.evaluate(`(async () => {
      const library = await import("/node_modules/guesswise/build/guesswise.min.js");
      const { mixedCalls } = await import("/mixed-calls.js");
      return mixedCalls(library, () => performance.memory.usedJSHeapSize);
    })()`),
  );
});
