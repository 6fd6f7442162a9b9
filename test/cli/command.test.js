import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { solve } from "guesswise";
import { afterAll, describe, expect, test } from "vitest";
import manifest from "../../package.json";
import { finish, guesswise, start } from "../support/command.js";
import { OTHER_SHAPES } from "../support/games.js";
import { listOf } from "../support/lists.js";
import { CLASSIC } from "../support/published.js";

const cwd = mkdtempSync(join(tmpdir(), "guesswise-cli-"));
afterAll(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, "drilling.csv"), "\ufeffminutes\r\n8\r\n24\r\n12\r\n6\r\n", "utf16le");
writeFileSync(join(cwd, "lopsided.txt"), "1000.1 0.1");
writeFileSync(join(cwd, "slow.json"), JSON.stringify(OTHER_SHAPES["V-shaped"](12_000)));

async function output(line, input) {
  const { stdout, stderr, status } = await guesswise(line, input, { cwd });
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
  return stdout;
}

describe("the cost", () => {
  test.each([
    ["10", 16],
    ["0", 0],
    ["1e9", 25185825311],
    ["1_000_000", 15787026],
    ["20 --from 9", 49],
    ["--rule=threshold 3", 5],
    ["--prices drilling.csv --rule threshold", 42],
    ["-2 --from -5 --prices drilling.csv --rule threshold", 42],
  ])("guesswise %s prints %d", async (line, cost) => {
    expect(await output(line)).toBe(`${cost}\n`);
  });

  test("prices can come from standard input", async () => {
    expect(await output("--prices - --rule threshold", "[8, 24, 12, 6]")).toBe("42\n");
  });
});

describe("table", () => {
  test("gives one line for each n from 1", async () => {
    const lines = listOf(200, (index) => `${index + 1} ${CLASSIC[index + 1]}\n`);
    expect(await output("table 200")).toBe(lines.join(""));
  });

  test("writes CSV and JSON, with n as the last number of the game", async () => {
    expect(await output("table 7 --from 5 --format csv")).toBe("n,cost\n5,0\n6,5\n7,6\n");
    expect(JSON.parse(await output("table 2 --format json"))).toEqual([
      { n: 1, cost: 0 },
      { n: 2, cost: 1 },
    ]);
  });

  test("reaches a slow reader whole", async () => {
    expect(await output("table 200000")).toMatch(/\n200000 2739216\n$/);
  });
});

describe("tree", () => {
  test("walks through the strategy, with what is paid on each branch", async () => {
    expect((await output("tree 10")).split("\n")).toEqual([
      "guess 7 of 1..10",
      "├─ lower, paid 7: guess 3 of 1..6",
      "│  ├─ lower, paid 10: guess 1 of 1..2",
      "│  │  └─ higher, paid 11: it is 2",
      "│  └─ higher, paid 10: guess 5 of 4..6",
      "│     ├─ lower, paid 15: it is 4",
      "│     └─ higher, paid 15: it is 6",
      "└─ higher, paid 7: guess 9 of 8..10",
      "   ├─ lower, paid 16: it is 8  ← worst case",
      "   └─ higher, paid 16: it is 10  ← worst case",
      "Worst case: 16",
      "",
    ]);
  });

  test("as JSON is the plan's own tree", async () => {
    const tree = JSON.parse(await output("tree 1e9 --depth 3 --format json"));
    expect(tree).toEqual(solve(1e9).tree({ depth: 3 }));
  });

  test("as Mermaid says what is left at the cut", async () => {
    expect((await output("tree 10 --depth 1 --format mermaid")).split("\n")).toEqual([
      "flowchart TD",
      '  n0["guess 7 of 1..10<br>paid 0"]',
      '  n0 -->|lower| n1(["1..6 is left, at worst 15 in all<br>paid 7"])',
      '  n0 -->|higher| n2(["8..10 is left, at worst 16 in all<br>paid 7"])',
      "",
    ]);
  });

  test("charges the prices of the file", async () => {
    const text = await output("tree --prices drilling.csv --rule threshold --from 0");
    expect(text).toMatch(/^guess 1 of 0\.\.4\n├─ fail, paid 24: guess 0 /);
    expect(text).toMatch(/Worst case: 42\n$/);
  });
});

describe("play", () => {
  test("advises each guess, and shows what is paid and what is still needed", async () => {
    expect((await output("play 10", "lower\nH\r\nc")).split("\n").slice(1)).toEqual([
      "1..10, paid 0, 16 more is enough. Guess 7: lower",
      "1..6, paid 7, 8 more is enough. Guess 3: H",
      "4..6, paid 10, 5 more is enough. Guess 5: c",
      "It is 5. Paid 10; the best plan needs at most 16.",
      "",
    ]);
  });

  test("takes the user's own guesses, alone or with their replies", async () => {
    expect(await output("play 10", "5\nhigher\n7 higher\nlower 9\n")).toMatch(/It is 8\. Paid 21;/);
  });

  test("says when no number fails, and when skips leave a range", async () => {
    expect(await output("play 1 --rule threshold", "pass\n")).toMatch(/It is 2: no number fails\./);
    expect(await output("play 1 --rule threshold", "skip\n")).toMatch(/it is one of 1\.\.2\./);
  });

  test("refuses a skipped number at once, before the user has tried it", async () => {
    const { stderr } = await guesswise("play 3 --rule threshold", "2 skip\n2\npass\n");
    expect(stderr).toMatch(/line 2 of the replies: 2 was skipped/);
  });

  test("shows what is still needed without rounding noise", async () => {
    expect(await output("play --rule threshold --prices lopsided.txt", "1 pass\nq\n")).toContain(
      "paid 1000.1, 0.1 more is enough",
    );
  });

  test("ends with the game, though its input stays open", async () => {
    const child = start("play 10");
    child.stdin.write("correct\n");
    expect(await finish(child)).toMatchObject({ status: 0, stderr: "" });
  });

  test("lets a person at a terminal try again", async () => {
    const node = ["--import", "data:text/javascript,process.stdin.isTTY=true"];
    const { stdout, stderr, status } = await guesswise("play 10", "what\ncorrect\n", { node });
    expect(stderr).toMatch(/^"what" is not understood/);
    expect(stdout).toMatch(/It is 7\./);
    expect(status).toBe(0);
  });

  test.each([
    ["lower\nsideways\n", /line 2 of the replies: "sideways" is not understood/],
    ["11\n", /line 1 of the replies: a guess must be from 1 to 10, but is 11/],
    ["1 lower\n", /line 1 of the replies: .* leaves no possible answer/],
    ["lower\n", /the replies ended before the game did/],
  ])("stops at the piped replies %j", async (input, message) => {
    const { stderr, status } = await guesswise("play 10", input);
    expect(stderr).toMatch(message);
    expect(status).toBe(1);
  });
});

test("--version gives the package's, and every example of --help runs", async () => {
  expect(await output("--version")).toBe(`${manifest.version}\n`);
  const examples = (await output("--help")).split("Examples\n")[1].trim().split("\n");
  expect(examples.length).toBeGreaterThan(3);
  for (const example of examples) {
    const [, input = "correct", line] = /(?:echo "(.*)" \| )?guesswise (.*)/.exec(example);
    expect(await output(line, input)).toMatch(/\d/);
  }
});

test.each([
  ["", 2, /give a number n, or --prices FILE/],
  ["tabel 10", 2, /"tabel" is no number or command/],
  ["10 20", 2, /unexpected "20"/],
  ["1.5", 2, /n must be a whole number such as 200, 1e9 or 1_000_000, but is "1.5"/],
  ["1e30", 2, /n must be at most 9007199254740991/],
  ["10 --form 2", 2, /unknown option "--form"/],
  ["10 --from", 2, /--from needs a value/],
  ["10 --rule fuzzy", 2, /--rule must be one of exact, threshold, but is "fuzzy"/],
  ["table 10 --format mermaid", 2, /--format must be one of text, csv, json/],
  ["table 10 --depth 2", 2, /--depth is for tree/],
  ["-5", 1, /n must be at least 0, but is -5/],
  ["tree 0", 1, /n must be at least 1, but is 0/],
  ["9e15", 1, /passes Number.MAX_SAFE_INTEGER/],
  ["table 1e9", 1, /at most 1,000,000/],
  ["tree 1e9", 1, /over 100,000 guesses; pass a depth of 16 or less/],
  ["--prices absent.csv", 1, /absent.csv: no such file/],
  ["5 --prices drilling.csv", 1, /has 4 entries, but from 1 to 5 needs 5/],
  ["--prices -", 1, /standard input: no prices found/],
  ["play --prices drilling.csv --from 0.5", 2, /--from must be a whole number/],
])("guesswise %s fails with status %d and no stack trace", async (line, expected, message) => {
  const { stdout, stderr, status } = await guesswise(line, "", { cwd });
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^guesswise: .*\n(See guesswise --help\.\n)?$/);
  expect({ stdout, status }).toEqual({ stdout: "", status: expected });
});

describe("long work", () => {
  // With a clock that runs fast, any work counts as long.
  const hurried = "let now=0;Date.now=()=>now+=100";
  const options = (code) => ({
    cwd,
    node: ["--import", `data:text/javascript,${code}`],
    env: { ...process.env, TERM: "xterm" },
  });
  const onTerminal = options(`${hurried};process.stderr.isTTY=true`);

  test("shows progress on a terminal and wipes it, and shows none elsewhere", async () => {
    const shown = await guesswise("table 20000", "", onTerminal);
    expect(shown.stderr).toMatch(/Solving: \d\d%/);
    expect(shown.stderr.endsWith("\r\x1b[K")).toBe(true);
    expect(await guesswise("table 20000", "", options(hurried))).toEqual({ ...shown, stderr: "" });
  });

  test("stops at Ctrl-C, without finishing", async () => {
    const child = start("--prices slow.json", onTerminal);
    await once(child.stderr, "data");
    child.kill("SIGINT");
    expect(await finish(child)).toMatchObject({ status: "SIGINT", stdout: "" });
  });

  test("ends quietly when its reader closes the pipe", async () => {
    const child = start("table 200000");
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await finish(child)).toMatchObject({ status: 0, stderr: "" });
  });
});
