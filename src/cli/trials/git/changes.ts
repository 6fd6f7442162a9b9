import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { Git } from "./git.js";

/** More paths than this might not fit on a command line. */
const PATHS_AT_ONCE = 500;

/** The user's changed, untracked and ignored files. A folder without a tracked file is listed whole. */
export async function ownFiles(git: Git): Promise<string[]> {
  const status = ["status", "--porcelain", "-z", "--no-renames", "--ignore-submodules"];
  const others = ["--untracked-files=normal", "--ignored=matching"];
  const entries = await git.list(["--no-optional-locks", ...status, ...others]);
  return entries.map((entry) => entry.slice("XY ".length).replace(/\/$/, ""));
}

/** Those of `files` that a checkout of one of the commits would overwrite. */
export async function filesInTheWay(
  git: Git,
  files: readonly string[],
  commits: readonly string[],
): Promise<string[]> {
  if (files.length === 0) return [];
  const head = await git.run(["rev-parse", "HEAD"]);
  const pairs = commits.map((commit) => `${commit} ${head}\n`).join("");
  const diff = ["diff-tree", "--stdin", "-r", "-z", "--name-only", "--no-commit-id"];
  const differing = new Set<string>();
  for (let start = 0; start < files.length; start += PATHS_AT_ONCE) {
    const paths = files.slice(start, start + PATHS_AT_ONCE);
    const found = await git.list(["--literal-pathspecs", ...diff, "--", ...paths], pairs);
    for (const path of found) differing.add(path);
  }
  // Of a folder, only the files that it holds are in the way.
  const listed = new Set(files);
  return [...differing].filter((path) => listed.has(path) || isTaken(git.folder, path));
}

/** Also where a file stands in place of one of the path's folders. */
function isTaken(top: string, path: string): boolean {
  try {
    return Boolean(lstatSync(join(top, path)));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOTDIR";
  }
}
