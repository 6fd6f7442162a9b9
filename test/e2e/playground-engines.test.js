// The playground's main parts in the engines that its other tests do not drive.

import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { serve } from "../../scripts/serve.mjs";
import { launch, waitFor } from "./support/engines.js";
import { ROOT } from "./support/run.js";

const site = await serve(join(ROOT, "build/demo"));
afterAll(() => site.close());

test.each(["Firefox", "WebKit"])("in %s, each part of the page works", async (engine) => {
  const page = await launch(engine);
  onTestFinished(page.close);
  const find = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
  const textOf = (selector) =>
    expect.poll(() => page.evaluate(`${find(selector)}?.textContent`), { timeout: 60_000 });

  await page.open(site.url);
  await textOf("#cost").toBe("16");
  await textOf("#halving").toBe("22");
  await textOf("#tree").toContain("7?");

  for (const guess of [5, 7, 9]) {
    const button = `[aria-label^="Guess ${guess}, for"]`;
    await waitFor(page, `${find(button)}?.disabled === false`);
    await page.click(button);
    await textOf("#moves tbody").toContain(`${guess}higher`);
  }
  await textOf("#status").toMatch(/^It is 10\. You paid 21/);

  await textOf("#dp-numbers tr:first-child td:last-child").toBe("16");
  await page.type("#dp-j", "6\t");
  await textOf("#dp-cell b").toBe("dp[1][6] = 8");
  expect(await page.evaluate(`document.activeElement.name`)).toBe("sum");
  await page.type("#dp-j", "8");
  await page.click("#dp-sums [value='2']");
  await textOf("#dp-reads").toContain("dp[3][8]");

  await waitFor(page, `document.querySelectorAll("#chart polyline").length === 2`);
  await page.click("#compare");
  await textOf("#comparison b").toBe("All 200 costs agree.");

  await page.evaluate(`location.hash = "prices=pasted&rule=threshold&list=3,8%0A9,24&column=2"`);
  await textOf("#cost").toBe("32");
  await page.type("#list", "5 6 7");
  await textOf("#cost").toBe("13");
  await page.evaluate(`location.hash = "n=1023&rule=threshold&prices=flat&objective=average"`);
  await textOf("#cost").toBe("10");
  await page.evaluate(`location.hash = "prices=pasted&rule=threshold&list=8,24,12,6"`);
  await textOf("#cost").toBe("42");
  await page.evaluate(`location.hash = "n=1e9"`);
  await textOf("#cost").toBe("25,185,825,311");
  await waitFor(page, `${find("#working")}.hidden`);
  for (let levels = 3; levels <= 5; levels++) {
    await page.click("#tree .dearest > button");
    await waitFor(page, `document.querySelectorAll(".dearest > .guess").length === ${levels}`);
  }
});
