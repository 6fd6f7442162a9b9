// `guesswise bisect` on real repositories, beside `git bisect run`.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { folderWith, guesswise } from "../support/command.js";
import {
  ancestorsIn,
  createRepository,
  GIT_ENV,
  mergedHistory,
  straightHistory,
} from "../support/repository.js";

const OCTOPUS = [[], [0], [1], [2], [1], [4], [0], [6], [3, 5, 7], [8], [5], [9, 10]];
const ODD_PATH = "it's odd! dir";
const scratch = folderWith({});
const TRIED = join(scratch, "tried");

/** Each commit adds the file named after it. Those of every third go in a folder of their own. */
const pathOf = (commit) => `${commit % 3 === 0 ? ODD_PATH : "src"}/${commit}`;

function repository(history) {
  const ancestors = ancestorsIn(history);
  const filesOf = (commit) => ({
    ...Object.fromEntries([...ancestors[commit]].map((each) => [pathOf(each), "added"])),
    "stable.txt": "never changes",
  });
  const made = createRepository(history, filesOf);
  onTestFinished(made.remove);
  const { folder, git, names } = made;
  const numbered = (text) => text.replace(/\b[0-9a-f]{40}\b/g, (name) => `#${names.indexOf(name)}`);
  const ending = ({ stdout, stderr, status }) => ({
    status,
    stderr: numbered(stderr),
    named: numbered(stdout)
      .match(/^#\d+(?= is the first|$)/gm)
      ?.sort(),
    tried: numbered(readFileSync(TRIED, "utf8")).match(/\d+/g)?.map(Number) ?? [],
  });

  return {
    ...made,
    start(options = [], paths = [], [bad, good] = [history.length - 1, 0]) {
      git("bisect", "start", ...options, names[bad], names[good], "--", ...paths);
    },
    /** A command that gives `bad` from the culprit on, and 125 at broken commits. */
    command(culprit, { broken = [], bad = "exit 1" } = {}) {
      const failing = names.filter((_, commit) => ancestors[commit].has(culprit));
      const script = `
        at=$(git rev-parse -q --verify BISECT_HEAD || git rev-parse HEAD)
        echo $at >> "${TRIED}"
        case "${broken.map((commit) => names[commit])}" in *$at*) exit 125;; esac
        case "${failing}" in *$at*) ${bad};; esac`;
      return ["sh", "-c", script];
    },
    async ours(command, options = [], cwd = folder) {
      writeFileSync(TRIED, "");
      const line = ["bisect", ...options, "--", ...command];
      return ending(await guesswise(line, "", { cwd, env: GIT_ENV }));
    },
    gits(command) {
      writeFileSync(TRIED, "");
      const options = { cwd: folder, env: GIT_ENV, encoding: "utf8" };
      return ending(spawnSync("git", ["bisect", "run", ...command], options));
    },
    /** All that a refusal must leave as it was. */
    snapshot: () => [git("bisect", "log"), git("rev-parse", "HEAD"), git("diff"), git("status")],
  };
}

function pricesFile(text) {
  writeFileSync(join(scratch, "prices.txt"), text);
  return ["--prices", join(scratch, "prices.txt")];
}

describe("for every culprit, it names what git names", () => {
  test.each([
    ["merges", mergedHistory(20, 3, 5), {}],
    ["an octopus", OCTOPUS, {}],
    ["a broken span", straightHistory(13), { broken: [4, 5, 6, 7] }],
    ["broken commits among merges", OCTOPUS, { broken: [2, 3, 7, 8] }],
    ["--first-parent", OCTOPUS, { options: ["--first-parent"] }],
    ["--no-checkout", OCTOPUS, { options: ["--no-checkout"] }],
    ["paths", mergedHistory(20, 3, 5), { paths: [ODD_PATH] }],
  ])("with %s", async (_, history, { options, paths, broken }) => {
    const repo = repository(history);
    const cheap = pricesFile(`${repo.names[2]} 1\n${repo.names[9]} 1\n`);
    for (let culprit = 1; culprit < history.length; culprit++) {
      if (paths && !pathOf(culprit).startsWith(ODD_PATH)) continue;
      const command = repo.command(culprit, { broken });
      repo.start(options, paths);
      const { status, named } = repo.gits(command);
      // Under --first-parent, the merge that brought the culprit in is named instead.
      expect(named).toContainEqual(
        options?.[0] === "--first-parent" ? expect.any(String) : `#${culprit}`,
      );
      repo.start(options, paths);
      const ours = await repo.ours(command, ["--price", "12", ...cheap]);
      expect({ culprit, ...ours }).toMatchObject({ culprit, status, named });
      expect(new Set(ours.tried).size).toBe(ours.tried.length);
    }
  });
});

test("it tries no commit that the replies so far have cleared, merge bases included", async () => {
  const history = mergedHistory(60, 1);
  const [repo, ancestors] = [repository(history), ancestorsIn(history)];
  for (const culprit of [7, 19, 31, 43, 55]) {
    repo.start();
    const { tried } = await repo.ours(repo.command(culprit), ["--penalty", "2"]);
    const cleared = new Set();
    for (const commit of tried) {
      expect(cleared).not.toContain(commit);
      if (!ancestors[commit].has(culprit)) ancestors[commit].forEach((each) => cleared.add(each));
    }
    expect(tried.length).toBeGreaterThan(3);
  }
});

test("git's log, replay and reset work as ever, in the user's own terms", async () => {
  const repo = repository(OCTOPUS);
  repo.start(["--term-old=fast", "--term-new=slow"]);
  const { named, stderr } = await repo.ours(repo.command(5));
  expect(named).toEqual(["#5"]);
  expect(stderr).toContain("guesswise: #5: slow (status 1) in ");
  writeFileSync(join(scratch, "log"), `${repo.git("bisect", "log")}\n`);
  repo.git("bisect", "reset");
  expect(repo.git("symbolic-ref", "HEAD")).toBe("refs/heads/main");
  expect(repo.git("bisect", "replay", join(scratch, "log"))).toContain(repo.names[5]);
});

test("--no-checkout leaves the working tree alone, changes and all", async () => {
  const repo = repository(OCTOPUS);
  writeFileSync(join(repo.folder, pathOf(11)), "changed");
  repo.start(["--no-checkout"]);
  const [, ...before] = repo.snapshot();
  expect((await repo.ours(repo.command(5))).named).toEqual(["#5"]);
  expect(repo.snapshot().slice(1)).toEqual(before);
});

test("it works in a linked worktree, in a bare clone, and from a subfolder", async () => {
  const repo = repository(OCTOPUS);
  repo.git("worktree", "add", "linked");
  repo.git("clone", "--bare", ".", "bare");
  mkdirSync(join(repo.folder, "linked/deep"));
  for (const [top, below] of [
    ["linked", "deep"],
    ["bare", ""],
  ]) {
    repo.git("-C", top, "bisect", "start", repo.names[11], repo.names[0]);
    const [sh, flag, script] = repo.command(5);
    const command = [sh, flag, `test "\${PWD##*/}" = ${top} || exit 255; ${script}`];
    expect((await repo.ours(command, [], join(repo.folder, top, below))).named).toEqual(["#5"]);
  }
});

describe("where the good commit is no ancestor of the bad one", () => {
  const FORK = [[], [0], [1], [2], [2], [4], [5], [6], [7]];

  test.each([
    ["good", 6, [], { status: 0, named: ["#6"] }],
    ["skipped", 6, [2], { status: 0, named: ["#6"], stderr: expect.stringMatching(/skipped/) }],
    ["bad", 1, [], { status: 3, stderr: expect.stringContaining("The merge base #2 is bad") }],
  ])("their merge base is tried first, and may be %s", async (_, culprit, broken, expected) => {
    const repo = repository(FORK);
    repo.start([], [], [8, 3]);
    const result = await repo.ours(repo.command(culprit, { broken }));
    expect(result).toMatchObject(expected);
    expect(result.tried[0]).toBe(2);
  });
});

describe("exit statuses", () => {
  test.each(["exit 128", "exit 255", "kill -KILL $$"])(
    "%s stops it, and it resumes with no trial repeated",
    async (bad) => {
      const repo = repository(straightHistory(17));
      repo.start();
      expect(await repo.ours(repo.command(11, { bad }))).toMatchObject({
        status: 1,
        tried: [8, 12],
      });
      expect(repo.git("bisect", "log")).not.toContain(repo.names[12]);
      expect(await repo.ours(repo.command(11))).toMatchObject({
        named: ["#11"],
        tried: [12, 10, 11],
      });
      expect(await repo.ours(repo.command(11))).toMatchObject({
        named: ["#11"],
        tried: [],
        status: 0,
      });
    },
  );

  test.each([126, 127])("%d is bad, once a good commit has given another", async (status) => {
    const repo = repository(straightHistory(17));
    repo.start();
    const result = await repo.ours(repo.command(3, { bad: `exit ${status}` }));
    expect(result).toMatchObject({ named: ["#3"], tried: [8, 0, 4, 2, 3] });
  });

  test.each([[["./absent"]], [["sh", "-c", "exit 126"]]])("%j is not recorded", async (command) => {
    const repo = repository(straightHistory(17));
    repo.start();
    const before = repo.snapshot();
    const stderr = expect.stringContaining("fails alike on a commit that is good");
    expect(await repo.ours(command)).toMatchObject({ status: 1, stderr });
    expect(repo.snapshot()).toEqual(before);
  });
});

describe("prices", () => {
  test("a commit may be named in any way that git takes", async () => {
    const repo = repository(straightHistory(33));
    repo.git("-c", "user.name=T", "-c", "user.email=t@example.com", "tag", "-m.", "v1", "main~13");
    repo.git("branch", "2024", repo.names[9]);
    const rows = ["v1", "2024", "main~18", repo.names[11].slice(0, 9), repo.names[19]];
    repo.start();
    const prices = pricesFile(rows.map((name) => `${name} 1\n`).join(""));
    const { tried } = await repo.ours(repo.command(13), ["--price", "100", ...prices]);
    expect(tried).toEqual(expect.arrayContaining([11, 14]));
    expect([9, 11, 14, 19]).toEqual(expect.arrayContaining(tried.slice(0, 2)));
  });

  test.each([
    ["main 1\nnowhere 2\n", 'prices.txt: line 2: "nowhere" names no commit'],
    ["main:src 1\n", '"main:src" names no commit'],
    ["main~1 1\nmain^ 2\n", 'line 2: "main^" already has the price 1'],
  ])("%j is refused", async (text, message) => {
    const repo = repository(OCTOPUS);
    repo.start();
    const result = await repo.ours(repo.command(5), pricesFile(text));
    expect(result).toMatchObject({
      status: 1,
      tried: [],
      stderr: expect.stringContaining(message),
    });
  });
});

test("a penalty that cannot be added is refused in the options' words", async () => {
  const repo = repository(OCTOPUS);
  repo.start();
  const { stderr } = await repo.ours(repo.command(5), ["--price", "1e308", "--penalty", "1e308"]);
  expect(stderr).toContain("--penalty are too large to add");
});

describe("it says so, and touches nothing,", () => {
  const refused = (message) => ({ status: 1, tried: [], stderr: expect.stringContaining(message) });

  test("outside a repository, outside a bisection, and before it has both ends", async () => {
    const repo = repository(OCTOPUS);
    const command = repo.command(5);
    expect(await repo.ours(command, [], scratch)).toMatchObject(
      refused("guesswise: not a git repository"),
    );
    expect(await repo.ours(command)).toMatchObject(refused("git bisect start BAD GOOD"));
    repo.git("bisect", "start");
    expect(await repo.ours(command)).toMatchObject(refused("no bad commit yet"));
    repo.git("bisect", "new");
    expect(await repo.ours(command)).toMatchObject(refused("name one with git bisect old"));
    expect(repo.git("symbolic-ref", "HEAD")).toBe("refs/heads/main");
  });

  test.each([
    ["a changed file", pathOf(7)],
    ["an untracked file", pathOf(14)],
  ])("with %s that a checkout would lose", async (_, path) => {
    const repo = repository(straightHistory(17));
    repo.start();
    writeFileSync(join(repo.folder, path), "mine");
    const before = repo.snapshot();
    expect(await repo.ours(repo.command(5))).toMatchObject(refused(`your changes to "${path}"`));
    expect(repo.snapshot()).toEqual(before);
    expect(readFileSync(join(repo.folder, path), "utf8")).toBe("mine");
  });
});

test("changes that no checkout touches are carried along, as git carries them", async () => {
  const repo = repository(straightHistory(17));
  repo.start();
  const paths = ["stable.txt", "src/notes.txt"].map((path) => join(repo.folder, path));
  for (const path of paths) writeFileSync(path, "mine");
  expect((await repo.ours(repo.command(5))).named).toEqual(["#5"]);
  expect(paths.map((path) => readFileSync(path, "utf8"))).toEqual(["mine", "mine"]);
});

test.each([[["bisect"]], [["bisect", "HEAD", "v1", "--", "make"]]])(
  "%j is bad usage",
  async (line) => {
    const stderr = expect.stringContaining("give a command after --");
    expect(await guesswise(line, "", { cwd: scratch })).toMatchObject({ status: 2, stderr });
  },
);
