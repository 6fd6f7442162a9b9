import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Suspect } from "./chain.js";
import type { Git } from "./git.js";

/** The changed and untracked files that a checkout of one of the suspects would overwrite. */
export function changesInTheWay(git: Git, suspects: readonly Suspect[]): string[] {
  const status = ["status", "--porcelain", "-z", "--no-renames", "--ignore-submodules"];
  const changed = git
    .list(["--no-optional-locks", ...status, "--untracked-files=normal"])
    .map((entry) => entry.slice("XY ".length));
  if (changed.length === 0) return [];

  const head = git.run(["rev-parse", "HEAD"]);
  const pairs = suspects.map(({ commit }) => `${commit} ${head}\n`).join("");
  const diff = ["diff-tree", "--stdin", "-r", "-z", "--name-only", "--no-commit-id"];
  const differing = new Set(git.list(["--literal-pathspecs", ...diff, "--", ...changed], pairs));
  // An untracked folder is listed as a whole, but only the files that it holds are in the way.
  const listed = new Set(changed);
  return [...differing].filter((path) => listed.has(path) || existsSync(join(git.folder, path)));
}
