// One page in each of the three browser engines, behind one small interface:
//
//   const page = await launch("WebKit");
//   await page.open(url);
//   await page.evaluate("document.title"); // an expression; a promise is awaited
//   await page.click("button");
//   await page.type("input", "12\t"); // over what it holds; a tab is the Tab key
//   await page.close();

import { createRequire } from "node:module";
import { launchChromium } from "./browser.js";
import { findProgram, toolFile } from "./run.js";
import { launchWebKit } from "./webkit.js";

const LAUNCHERS = {
  Chromium: async () => pageIn(await launchChromium()),
  Firefox: async () => pageIn(await launchFirefox()),
  WebKit: launchWebKit,
};

export const ENGINES = Object.keys(LAUNCHERS);

export const launch = (engine) => LAUNCHERS[engine]();

/** The first value of an expression that is truthy. */
export async function waitFor(page, expression, seconds = 60) {
  for (const end = Date.now() + 1000 * seconds; Date.now() < end;) {
    const value = await page.evaluate(expression);
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`${expression} did not come true in ${seconds} s`);
}

/** Playwright drives only its own build of Firefox; Puppeteer drives the system's. */
function launchFirefox() {
  const puppeteer = createRequire(import.meta.url)(toolFile("puppeteer-core"));
  const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
  return puppeteer.launch({ browser: "firefox", executablePath, protocolTimeout: 600_000 });
}

/** Playwright and Puppeteer agree on these few methods. */
async function pageIn(browser) {
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    async type(selector, keys) {
      await page.$eval(selector, (field) => (field.focus(), field.select()));
      for (const key of keys) await page.keyboard.press(key === "\t" ? "Tab" : key);
    },
    close: () => browser.close(),
  };
}
