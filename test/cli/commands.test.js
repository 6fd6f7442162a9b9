import { solve } from "guesswise";
import { minCost } from "guesswise/reference";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { inProcess } from "../support/command.js";
import { listOf } from "../support/lists.js";
import { CLASSIC } from "../support/published.js";
import { inFolder } from "./support.js";

const { output } = inFolder();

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

  const plus = (prices, penalty) => prices.map((price) => price + penalty);
  const DRILLING = [8, 24, 12, 6];

  test.each([
    ["30 --objective average", { to: 30, objective: "average" }],
    ["30 --price 2.5", { to: 30, price: 2.5 }],
    ["30 --penalty 9", { to: 30, price: { lower: (x) => x + 9, higher: (x) => x } }],
    [
      "30 --price 1 --penalty 9 --rule threshold",
      { to: 30, rule: "threshold", price: { pass: 1, fail: 10 } },
    ],
    [
      "--prices drilling.csv --penalty 30 --rule threshold",
      { from: 1, rule: "threshold", price: { pass: DRILLING, fail: plus(DRILLING, 30) } },
    ],
    ["--prices builds.csv --column MINUTES", { from: 1, price: DRILLING }],
    ["--prices builds.csv --column 3", { from: 1, price: [5, 1, 1, 2] }],
    ["--weights drilling.csv --from 3", { from: 3, weight: DRILLING }],
    [
      "--weights builds.csv --column changes --rule threshold",
      { from: 1, rule: "threshold", weight: [5, 1, 1, 2] },
    ],
    [
      "--prices builds.csv --column changes --weights drilling.csv",
      { from: 1, price: [5, 1, 1, 2], weight: DRILLING },
    ],
  ])("guesswise %s is the reference's game", async (line, game) => {
    expect(Number(await output(line))).toBeCloseTo(minCost(game), 9);
  });

  test("constant prices take any range", async () => {
    expect(await output("262143 --rule threshold --price 20 --penalty 180")).toBe("1500\n");
    expect(await output("1e12 --rule threshold --price 1")).toBe("40\n");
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
});

describe("explain", () => {
  const linesOf = async (line) => (await output(`explain ${line}`)).trimEnd().split("\n").slice(1);

  test("shows why 7 is the best first guess of 10", async () => {
    expect(await linesOf("10")).toEqual([
      "guess  1: 1 + max(0, 16) = 17",
      "guess  2: 2 + max(0, 16) = 18",
      "guess  3: 3 + max(1, 16) = 19",
      "guess  4: 4 + max(2, 16) = 20",
      "guess  5: 5 + max(4, 16) = 21  ← halving",
      "guess  6: 6 + max(6, 16) = 22",
      "guess  7: 7 + max(8, 9) = 16  ← best",
      "guess  8: 8 + max(10, 9) = 18",
      "guess  9: 9 + max(12, 0) = 21",
      "guess 10: 10 + max(14, 0) = 24",
      "The 21 of guess 5 assumes the best play afterwards. Halving all the way costs more.",
      "Halving's dearest path: 5 higher, 8 higher, 9 higher; it is 10. It pays 5 + 8 + 9 = 22.",
    ]);
  });

  test.each([
    "12 --rule threshold",
    "12 --penalty 2.5",
    "2 --penalty 9",
    "12 --objective average",
    "--weights drilling.csv --rule threshold --price 0.1 --penalty 3",
    "--weights lopsided.txt",
    "--weights huge.txt",
    "1e9",
    "1e12 --price 1 --penalty 9 --rule threshold --objective average",
  ])("in explain %s, every sum adds up, and the best is the least", async (line) => {
    const cost = Number(await output(line));
    const rows = (await linesOf(line))
      .filter((row) => row.startsWith("guess"))
      .map((row) => /: (.*) = (\S+)(.*)/.exec(row));
    for (const [, sum, total] of rows) {
      const value = new Function("max", `return ${sum.replaceAll("×", "*")}`)(Math.max);
      expect(value / total).toBeCloseTo(1, 4);
      expect(total / cost).toBeGreaterThan(0.9999);
    }
    const marked = (mark) => rows.filter((row) => row[3].includes(mark));
    expect(marked("best").map((row) => row[2] / cost)).toEqual([expect.closeTo(1, 4)]);
    expect(marked("halving")).toHaveLength(1);
    expect(rows.length).toBeLessThanOrEqual(13);
  });

  test("marks ties, names none fails, and knows when there is nothing to guess", async () => {
    expect((await linesOf("3 --price 0")).join("\n").match(/as good/g)).toHaveLength(2);
    expect((await linesOf("1 --rule threshold")).at(-1)).toMatch(
      /1 pass; none fails\. It pays 1\./,
    );
    expect(await output("explain 1")).toMatch(/can only be 1/);
  });

  test("says what halving's line assumes only where halving goes on to pay more", async () => {
    expect(await output("explain 5")).not.toContain("assumes");
    expect(await output("explain 3 --objective average")).not.toContain("assumes");
    const printed = await output("explain 10 --objective average");
    const [, sum] = /= (\S+) {2}← .*halving/.exec(printed);
    expect(printed).toContain(`The ${sum} of guess 5 assumes the best play afterwards.`);
    expect(Number(/pays (\S+) on average/.exec(printed)[1])).toBeGreaterThan(Number(sum));
  });

  test("solves each side of a guess once", async () => {
    const plans = Object.getPrototypeOf(solve(1));
    const [after, costIf] = ["after", "costIf"].map((method) => vi.spyOn(plans, method));
    onTestFinished(() => vi.restoreAllMocks());
    await output("explain --prices drilling.csv --rule threshold");
    expect([after.mock.calls.length, costIf.mock.calls.length]).toEqual([8, 0]);
  });

  test("gives halving's average beside the best", async () => {
    // Halving pays 2 whenever the answer is 1 or 3.
    expect(await linesOf("3 --objective average")).toContain("Halving pays 1.33333 on average.");
  });

  test("gives no sum that is too large to be exact", async () => {
    const lines = await linesOf("7 --price 4e15");
    expect(lines[0]).toBe("guess 1: more than 9007199254740991");
    expect(lines[3]).toMatch(/= 8000000000000000 {2}← best, halving$/);
    expect((await linesOf("7 --price 1e15 --penalty 4e15")).at(-1)).toMatch(/pays more than 9007/);
  });
});

describe("grid", () => {
  test("with --guesses, gives each range's best first guess in each format", async () => {
    expect((await output("grid 11 --from 8 --guesses")).split("\n")).toEqual([
      "i\\j  8  9  10  11",
      "  8  -  8   9  10",
      "  9     -   9  10",
      " 10         -  10",
      " 11             -",
      "",
    ]);
    expect(await output("grid 3 --guesses --format csv")).toBe(
      "first,1,2,3\n1,,1,2\n2,,,2\n3,,,\n",
    );
    expect(await output("grid 2 --guesses --format json --rule threshold")).toBe(
      '{"from":1,"to":2,"guesses":[[1,1],[null,2]]}\n',
    );
  });

  test.each([
    ["--rule exact", {}],
    ["--rule threshold --objective average", { rule: "threshold", objective: "average" }],
  ])("the guesses of %s are those of each range's plan", async (options, game) => {
    const { guesses } = JSON.parse(await output(`grid 12 --guesses --format json ${options}`));
    const guessOf = (from, to) => (to < from ? null : (solve({ ...game, from, to }).guess ?? null));
    expect(guesses).toEqual(guesses.map((row, i) => row.map((_, j) => guessOf(i + 1, j + 1))));
    expect(guesses.flat()).toHaveLength(144);
  });

  test("aligns each column", async () => {
    expect((await output("grid 11 --from 8")).split("\n")).toEqual([
      "i\\j  8  9  10  11",
      "  8  0  8   9  18",
      "  9     0   9  10",
      " 10         0  10",
      " 11             0",
      "",
    ]);
  });

  test("writes CSV", async () => {
    expect(await output("grid 3 --format csv")).toBe("first,1,2,3\n1,0,1,2\n2,,0,2\n3,,,0\n");
  });

  test.each(["worst", "average"])(
    "as JSON, every %s cost is the reference's",
    async (objective) => {
      const cell = (from, to) =>
        to < from ? null : expect.closeTo(minCost({ from, to, rule: "threshold", objective }), 9);
      const line = `grid 9 --from 2 --rule threshold --objective ${objective} --format json`;
      expect(JSON.parse(await output(line))).toEqual({
        from: 2,
        to: 9,
        costs: listOf(8, (row) => listOf(8, (column) => cell(2 + row, 2 + column))),
      });
    },
  );

  test("of no numbers is empty", async () => {
    expect(await output("grid 0 --format json")).toBe('{"from":1,"to":0,"costs":[]}\n');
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

  test("says on average, and charges the penalty where it is due", async () => {
    expect(
      (await output("tree 7 --price 1 --penalty 0.5 --objective average --depth 1")).split("\n"),
    ).toEqual([
      expect.stringMatching(/^guess \d of 1\.\.7$/),
      expect.stringMatching(/^├─ lower, paid 1\.5: .* is left, on average [\d.]+ in all$/),
      expect.stringMatching(/^└─ higher, paid 1: .* is left, on average [\d.]+ in all$/),
      `Cost on average: ${Number(await output("7 --price 1 --penalty 0.5 --objective average")).toPrecision(6)}`,
      "",
    ]);
  });

  test.each([
    ["tree 501", /^$/],
    ["tree 502", /at most 500 edges and 50,000 characters, but this has 501 and .*--depth 7/],
    [
      "tree -1e15 --from -1000000000000499 --price 0.123456789012 --penalty 1e6",
      /but this has 499 and 5\d,\d{3};/,
    ],
    ["tree 8e15 --from 4e15 --price 1e13 --depth 7", /^$/],
  ])("%s says whether Mermaid can draw it", async (line, note) => {
    const { stdout, stderr, status } = await inProcess(`${line} --format mermaid`);
    expect(stdout).toMatch(/^flowchart TD\n/);
    expect(stderr).toMatch(note);
    expect(status).toBe(0);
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

  test("after a guess of the user's own, says what that guess needs", async () => {
    expect((await output("play 10", "5\nh\n6\nundo\nq\n")).split("\n").slice(1)).toEqual([
      "1..10, paid 0, 16 more is enough. Guess 7: 5",
      "1..10, paid 0, 21 more is enough. Guess 5: h",
      "6..10, paid 5, 16 more is enough. Guess 7: 6",
      "6..10, paid 5, 22 more is enough. Guess 6: undo",
      "6..10, paid 5, 16 more is enough. Guess 7: q",
      "",
    ]);
    // Guessing 3 pays 3 + 1 if it is 2, and 3 if it is 1.
    expect(await output("play 3 --objective average", "3\nq\n")).toContain(
      "2.33333 more on average. Guess 3",
    );
    expect(await output("play 7 --price 4e15", "1\nc\n")).toContain(
      "paid 0, more than 9007199254740991 in all. Guess 1: c\nIt is 1.",
    );
  });

  test.each([
    ["10", "5", "21 more is enough (guessing 7 would save 5). Guess 5"],
    ["5", "4", "6 more is enough (as good as guessing 2). Guess 4"],
    ["3 --objective average", "3", "more on average (guessing 2 would save 1). Guess 3"],
    ["10", "7", "Guess 7: 1..10, paid 0, 16 more is enough. Guess 7"],
  ])("at a terminal, play %s says what guessing %s throws away", async (game, guess, expected) => {
    const { stdout } = await inProcess(`play ${game}`, `${guess}\nq\n`, { typed: true });
    expect(stdout).toContain(expected);
  });

  test("says when no number fails, and when skips leave a range", async () => {
    expect(await output("play 1 --rule threshold", "pass\n")).toMatch(/It is 2: no number fails\./);
    expect(await output("play 1 --rule threshold", "skip\n")).toMatch(/it is one of 1\.\.2\./);
  });

  test("refuses a skipped number at once, before the user has tried it", async () => {
    const { stderr } = await inProcess("play 3 --rule threshold", "2 skip\n2\npass\n");
    expect(stderr).toMatch(/line 2 of the replies: 2 was skipped/);
  });

  test("shows what is still needed without rounding noise", async () => {
    expect(await output("play --rule threshold --prices lopsided.txt", "1 pass\nq\n")).toContain(
      "paid 1000.1, 0.1 more is enough",
    );
  });

  test("lets a person at a terminal try again", async () => {
    const { stdout, stderr, status } = await inProcess("play 10", "what\ncorrect\n", {
      typed: true,
    });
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
    const { stderr, status } = await inProcess("play 10", input);
    expect(stderr).toMatch(message);
    expect(status).toBe(1);
  });

  test("good and bad stand for pass and fail, under the threshold rule only", async () => {
    expect(await output("play 10 --rule threshold", "2 good\nB 3\n")).toMatch(/It is 3\. Paid 5;/);
    expect((await inProcess("play 10", "good\n")).stderr).toMatch(/"good" is not understood/);
  });

  test("undo takes back a guess of the user's own, then one reply at a time", async () => {
    const printed = await output("play 10", "lower\nhigher\n4\nundo\nu\nUNDO\nq\n");
    expect(printed.match(/\S+, paid \d+|Guess \d+/g).join(" ")).toBe(
      "1..10, paid 0 Guess 7 1..6, paid 7 Guess 3 4..6, paid 10 Guess 5 4..6, paid 10 Guess 4 " +
        "4..6, paid 10 Guess 5 1..6, paid 7 Guess 3 1..10, paid 0 Guess 7",
    );
    expect((await inProcess("play 10", "undo\n")).stderr).toMatch(/line 1 .*nothing to undo/);
  });

  test("at a terminal, it offers good, bad and undo, and calls n + 1 none fails", async () => {
    const typed = async (input) =>
      (await inProcess("play 4 --rule threshold", input, { typed: true })).stdout;
    expect(await typed("4 good\n")).toMatch(
      /\(good\).*\(bad\)[^]*undo.*\n1\.\.4 or none fails, paid 0.*None fails\. Paid 4;/,
    );
    expect(await typed("3 bad\n2 good\n")).toMatch(/ 1\.\.3, paid 3.*It is 3\./);
    expect(await typed("3 good\nskip\n")).toMatch(/it is one of 4 or none fails\./);
  });

  test("says on average where that is what it means", async () => {
    expect((await output("play 3 --objective average", "1 h\nh\n")).split("\n").slice(1)).toEqual([
      "1..3, paid 0, 1.33333 more on average. Guess " +
        solve({ to: 3, objective: "average" }).guess +
        ": 1 h",
      "2..3, paid 1, 1 more on average. Guess 2: h",
      "It is 3. Paid 3; the best plan pays 1.33333 on average.",
      "",
    ]);
  });
});
