import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { serve } from "../../scripts/serve.mjs";
import { CLASSIC } from "../support/published.js";
import { launchChromium } from "./support/browser.js";
import { ROOT } from "./support/run.js";

const browser = await launchChromium();
// From a folder below the root of the site, as a host may have it.
const site = await serve(join(ROOT, "build"));
afterAll(() => Promise.all([browser.close(), site.close()]));

async function open(hash = "", options = {}) {
  const page = await browser.newPage(options);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("request", (request) => request.url().startsWith(site.url) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(`${site.url}demo/index.html${hash}`);
  return page;
}

const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const textOf = (page, selector) => eventually(() => page.locator(selector).innerText());
const textsOf = (page, selector) => eventually(() => page.locator(selector).allInnerTexts());

test("it opens on the classic game: 16, beside 22 for halving", async () => {
  const page = await open();
  await textOf(page, "#cost").toBe("16");
  await textOf(page, "#halving").toBe("22");
  await textOf(page, "#halving-note").toBe("That is 38% more.");
  await textsOf(page, "#tree .dearest > .node b").toEqual(["7?", "9?", "10"]);
  await textsOf(page, "#tree .answer b").toEqual(["2", "4", "6", "8", "10"]);
  const chart = page.getByRole("img", { name: "the best plan pays 16 and halving 22" });
  await eventually(() => chart.locator("polyline").count()).toBe(2);
});

test("the game is in the URL, and comes back from it", async () => {
  const page = await open();
  await page.selectOption("#rule", "threshold");
  await page.selectOption("#prices", "pasted");
  await page.fill("#list", "minutes\n8\n24\n12\n6");
  await textOf(page, "#cost").toBe("42");

  const shared = await open(new URL(page.url()).hash);
  await textOf(shared, "#cost").toBe("42");
  await shared.evaluate(() => (location.hash = "n=1,000,000,000"));
  await textOf(shared, "#cost").toBe("25,185,825,311");
});

test("the opponent gives the worst reply, and each guess shows what it threw away", async () => {
  const page = await open();
  for (const guess of [5, 7, 9]) await page.getByLabel(`Guess ${guess}, for`).click();
  await textOf(page, "#status").toBe("It is 10. You paid 21, 5 more than the best plan.");
  await textsOf(page, "#moves tbody tr").toEqual([
    "5\thigher\t5\t5",
    "7\thigher\t7\tnothing",
    "9\thigher\t9\tnothing",
  ]);
  await page.click("#restart");
  await textOf(page, "#status").toMatch(/in 1–10. You have paid 0, and 16 more is enough/);
  await textsOf(page, "#moves tbody tr").toEqual([]);
});

test.each([
  ["#n=100", 400],
  ["#prices=pasted&rule=threshold&list=8,24,12,6", 42],
])("following the hints in %s, by keyboard alone, pays exactly %i", async (hash, cost) => {
  const page = await open(hash);
  const { keyboard } = page;
  await textOf(page, "#cost").toBe(String(cost));
  async function tabTo(id, key) {
    for (let presses = 0; presses < 20; presses++) {
      if ((await page.evaluate(() => document.activeElement.id)) === id) return;
      await keyboard.press(key);
    }
    throw new Error(`The keyboard does not reach #${id}.`);
  }
  for (let moves = 1; !(await page.innerText("#status")).startsWith("It is"); moves++) {
    await tabTo("hint", "Tab");
    await keyboard.press("Enter");
    await tabTo("guess", "Shift+Tab");
    await keyboard.type(/\d+/.exec(await page.innerText("#hint-text"))[0]);
    await keyboard.press("Enter");
    await eventually(() => page.locator("#moves tbody tr").count()).toBe(moves);
  }
  await textOf(page, "#status").toMatch(`You paid ${cost}, and nobody can do better.`);
});

test("a double click is one guess", async () => {
  const page = await open();
  await page.getByLabel("Guess 3, for").dblclick({ delay: 150 });
  // Jobs are answered in order, so a second guess would be in by now.
  await page.click("#compare");
  await textOf(page, "#comparison").toMatch(/agree/);
  await textsOf(page, "#moves tbody tr").toHaveLength(1);
});

test("a cancelled chart can be drawn again, and the game goes on meanwhile", async () => {
  const page = await open("#n=3e5&prices=digits");
  await page.waitForFunction(() => {
    const solved = !document.getElementById("results").hidden;
    if (solved) document.getElementById("cancel").click();
    return solved;
  });
  await textOf(page, "#chart-error").toBe("Cancelled.");
  await page.fill("#guess", "150000");
  await page.press("#guess", "Enter");
  await page.click("#redraw");
  await eventually(() => page.locator("#chart polyline").count()).toBe(2);
  await textsOf(page, "#moves tbody tr").toHaveLength(1);
});

test("a large tree opens level by level, and its dearest path ends at the cost", async () => {
  const page = await open("#n=200");
  await textsOf(page, "#tree .closed").toHaveLength(8);
  const closed = page.locator("#tree .dearest > button");
  await closed.focus();
  for (let levels = 4; (await closed.count()) > 0; levels++) {
    await page.keyboard.press("Enter");
    await textsOf(page, "#tree .dearest > .guess").toHaveLength(levels);
  }
  await textOf(page, "#tree .dearest > .answer small").toBe("paid 952");
});

test("the table up to 200 is a download", async () => {
  const page = await open();
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  const rows = CLASSIC.map((cost, n) => `${n},${cost}\n`).slice(1);
  expect(await text(await download.createReadStream())).toBe(`n,cost\n${rows.join("")}`);
});

test("a button checks wasm against the reference, and shows both times", async () => {
  const page = await open();
  await page.click("#compare");
  await textOf(page, "#comparison").toMatch(/All 200 costs agree.* [\d.]+ ms.* [\d.]+ ms/);
});

test("long work shows progress and can be cancelled, and the page works afterwards", async () => {
  const page = await open("#n=1e6&prices=digits");
  await page.waitForFunction(() => {
    const started = document.getElementById("progress").value > 0;
    if (started) document.getElementById("cancel").click();
    return started;
  });
  await textOf(page, "#game-error").toBe("Cancelled.");
  expect(await page.isVisible("#working")).toBe(false);
  await eventually(() => page.workers()).toEqual([]);

  await page.selectOption("#prices", "classic");
  await textOf(page, "#cost").toBe("15,787,026");
  await textOf(page, "#game-error").toBe("");
});

test.each([
  ["n", "#n=ten", /n must be a whole number.*"ten"/],
  ["n", "#n=0", /at least 1/],
  ["n", "#n=1e15", /passes Number.MAX_SAFE_INTEGER/],
  ["n", "#n=1e7&prices=digits", /at most 1,000,000/],
  ["rule", "#rule=other", /choose a rule/],
  ["prices", "#prices=constructor", /choose the prices/],
  ["list", "#prices=pasted&list=", /no prices/],
  ["list", "#prices=pasted&list=1%0A<b>x</b>%0A3", /line 2.*"<b>x<\/b>"/],
])("an error appears beside the field %s for %s", async (field, hash, message) => {
  const page = await open(hash);
  await textOf(page, `#${field} ~ .error`).toMatch(message);
  expect(await page.getAttribute(`#${field}`, "aria-invalid")).toBe("true");
  expect(await page.isVisible("#results")).toBe(false);
});

test("a guess out of range is refused beside its field, and costs nothing", async () => {
  const page = await open();
  await page.fill("#guess", "11");
  await page.press("#guess", "Enter");
  await textOf(page, "#guess-error").toBe("a guess must be from 1 to 10");
  await textOf(page, "#status").toMatch(/paid 0/);
});

test.each(["", "#n=2e14"])("nothing sticks out at phone width for %j", async (hash) => {
  const page = await open(hash, { viewport: { width: 320, height: 640 } });
  await page.fill("#guess", "5");
  await page.press("#guess", "Enter");
  await page.waitForSelector("#moves tbody tr");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("it follows the light or dark setting", async () => {
  const page = await open();
  async function brightness(colorScheme) {
    await page.emulateMedia({ colorScheme });
    const { color, backgroundColor } = await page.evaluate(() => ({
      ...getComputedStyle(document.body),
    }));
    return [color, backgroundColor].map((rgb) => (/\d+/.exec(rgb)[0] > 128 ? "light" : "dark"));
  }
  expect(await brightness("light")).toEqual(["dark", "light"]);
  expect(await brightness("dark")).toEqual(["light", "dark"]);
});
