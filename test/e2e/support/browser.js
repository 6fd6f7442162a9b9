import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The system's Chromium: the one that CHROMIUM names, or the first on the PATH. */
export function launchChromium(args = []) {
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-quic", ...args] });
}

/** Opens a page whose script writes JSON as its title, and returns that value. */
export async function resultAt(browser, url) {
  const page = await browser.newPage();
  try {
    const failed = new Promise((_, reject) => page.on("pageerror", reject));
    const titled = page.goto(url).then(() => page.waitForFunction(() => document.title));
    return JSON.parse(await (await Promise.race([titled, failed])).jsonValue());
  } finally {
    await page.close();
  }
}
