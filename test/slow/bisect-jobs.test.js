// `guesswise bisect --jobs`, and its worktrees.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { OCTOPUS, pathOf, repository, scratch } from "../support/bisection.js";
import { finish, start } from "../support/command.js";
import { GIT_ENV, mergedHistory, straightHistory } from "../support/repository.js";
import { sh, waitForTrials } from "../support/trials.js";

const JOBS = ["--jobs", "3"];
const worktreesOf = (repo) =>
  repo.git("worktree", "list", "--porcelain").match(/(?<=^worktree ).*/gm);

test.each([
  ["merges and skips", mergedHistory(40, 5, 6), { broken: [6, 7, 8, 19, 30, 31] }, 3],
  ["an octopus and skips", OCTOPUS, { broken: [2, 3, 7] }, 1],
  ["--no-checkout", mergedHistory(20, 3, 5), { options: ["--no-checkout"] }, 5],
])("with %s, it names what git names", async (_, history, { options, broken }, stride) => {
  const repo = repository(history);
  for (let culprit = 1; culprit < history.length; culprit += stride) {
    const command = repo.command(culprit, { broken });
    repo.start(options);
    const { status, named } = repo.gits(command);
    expect(named).toContain(`#${culprit}`);
    repo.start(options);
    expect({ culprit, ...(await repo.ours(command, JOBS)) }).toMatchObject({
      culprit,
      status,
      named,
    });
    expect(worktreesOf(repo)).toHaveLength(1);
  }
});

test("each job keeps one worktree; an untracked script runs; the user's trees stay", async () => {
  const repo = repository(straightHistory(65));
  repo.git("worktree", "add", "--detach", "mine");
  repo.start();
  const places = join(scratch, "places");
  const script = `#!/bin/sh
    echo "$GUESSWISE_JOB $PWD $(cat built 2>/dev/null)" >> '${places}'
    echo warm > built; echo "said by $GUESSWISE_JOB"; test ! -e src/41`;
  writeFileSync(join(repo.folder, "test.sh"), script, { mode: 0o755 });
  writeFileSync(join(repo.folder, pathOf(1)), "changed");
  const [[, ...before], trees] = [repo.snapshot(), worktreesOf(repo)];

  const { named, stdout } = await repo.ours(["./test.sh"], JOBS);
  expect(named).toEqual(["#41"]);
  expect(stdout).toMatch(/^\[job (\d): \w{10}\] said by \1$/m);
  const rows = readFileSync(places, "utf8")
    .trim()
    .split("\n")
    .map((row) => row.split(" "));
  const [jobs, folders, pairs] = [
    [0, 1],
    [1, 2],
    [0, 2],
  ].map((span) => new Set(rows.map((row) => row.slice(...span).join())));
  expect([folders.size, pairs.size]).toEqual([jobs.size, jobs.size]);
  expect(rows.some(([, , built]) => built === "warm")).toBe(true);
  expect([...folders].filter(existsSync)).toEqual([]);
  expect([repo.snapshot().slice(1), worktreesOf(repo)]).toEqual([before, trees]);
});

test("a test that needs an untracked file is caught by the check of the ends", async () => {
  const repo = repository(straightHistory(9));
  repo.start();
  writeFileSync(join(repo.folder, "local.conf"), "");
  const { status, named, stderr } = await repo.ours(sh("test -e local.c*"), JOBS);
  expect([status, named]).toEqual([1, undefined]);
  expect(stderr).toContain("worktree has no untracked files");
});

test.each([
  ["SIGINT", 1],
  ["SIGKILL", 4],
])("%s leaves %d worktrees, and the next run one", async (signal, left) => {
  const repo = repository(straightHistory(17));
  repo.start();
  const line = ["bisect", ...JOBS, "--", ...sh("echo waiting >&2; exec sleep 100")];
  const child = start(line, { cwd: repo.folder, env: GIT_ENV, detached: true });
  await waitForTrials(child, 3);
  const [, ...made] = worktreesOf(repo);
  process.kill(-child.pid, signal);
  expect((await finish(child)).status).toBe(signal);
  expect(worktreesOf(repo)).toHaveLength(left);
  expect(repo.git("bisect", "log")).not.toContain("guesswise");

  expect((await repo.ours(repo.command(5))).named).toEqual(["#5"]);
  expect([worktreesOf(repo).length, made.filter(existsSync)]).toEqual([1, []]);
});

test("a script in .git is refused by name, before any trial", async () => {
  const repo = repository(straightHistory(9));
  repo.start();
  writeFileSync(join(repo.folder, ".git/test.sh"), "");
  const { stderr } = await repo.ours(["sh", ".git/test.sh"], JOBS);
  expect(stderr).toMatch(
    /^guesswise: .* no ".git\/test.sh"; with --jobs, give its absolute path\n$/,
  );
});
