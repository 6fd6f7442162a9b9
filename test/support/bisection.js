// A repository in which `guesswise bisect` and `git bisect run` can be put side by side.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { folderWith, guesswise } from "./command.js";
import { ancestorsIn, createRepository, GIT_ENV } from "./repository.js";

export const OCTOPUS = [[], [0], [1], [2], [1], [4], [0], [6], [3, 5, 7], [8], [5], [9, 10]];
export const ODD_PATH = "it's odd! dir";
export const scratch = folderWith({});
const TRIED = join(scratch, "tried");

/** Each commit adds the file named after it. Those of every third go in a folder of their own. */
export const pathOf = (commit) => `${commit % 3 === 0 ? ODD_PATH : "src"}/${commit}`;

export function repository(history, moreFilesOf = () => ({})) {
  const ancestors = ancestorsIn(history);
  const filesOf = (commit) => ({
    ...Object.fromEntries([...ancestors[commit]].map((each) => [pathOf(each), "added"])),
    "stable.txt": "never changes",
    ...moreFilesOf(commit),
  });
  const made = createRepository(history, filesOf);
  onTestFinished(made.remove);
  const { folder, git, names } = made;
  const numbered = (text) => text.replace(/\b[0-9a-f]{40}\b/g, (name) => `#${names.indexOf(name)}`);
  const ending = ({ stdout, stderr, status }) => ({
    status,
    stdout: numbered(stdout),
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
    async ours(command, options = [], cwd = folder, env = {}) {
      writeFileSync(TRIED, "");
      const line = ["bisect", ...options, "--", ...command];
      return ending(await guesswise(line, "", { cwd, env: { ...GIT_ENV, ...env } }));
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

export function pricesFile(text) {
  writeFileSync(join(scratch, "prices.txt"), text);
  return ["--prices", join(scratch, "prices.txt")];
}
