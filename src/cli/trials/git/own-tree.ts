// With one job, commits are tried in the user's own working tree.

import { quote } from "../../../check.js";
import type { Place } from "../../process/runner.js";
import type { Bisection } from "./bisection.js";
import { filesInTheWay, ownFiles } from "./changes.js";
import type { Workplace } from "./types.js";

/** Throws where checking out a suspect would lose a file of the user's. */
export async function ownTree(bisection: Bisection): Promise<Workplace> {
  const { git, checksOut } = bisection;
  const blocked = new Set<string>();
  const files = checksOut ? await ownFiles(git) : [];
  if (files.length > 0) {
    const marks = await bisection.marks();
    const suspects = (await bisection.suspects(marks)).map(({ commit }) => commit);
    const bases = await bisection.openMergeBases(marks);
    refuse(await filesInTheWay(git, files, [...bases, ...suspects]));
    for (const end of [marks.bad, ...marks.good]) {
      if ((await filesInTheWay(git, files, [end])).length > 0) blocked.add(end);
    }
  }

  const head = checksOut ? "HEAD" : "BISECT_HEAD";
  async function enter(commit: string): Promise<Place> {
    if ((await git.run(["rev-parse", "--verify", head])) === commit) return git.place;
    if (blocked.has(commit)) refuse(await filesInTheWay(git, files, [commit]));
    if (checksOut) await git.run(["checkout", "--quiet", commit, "--"]);
    else await git.run(["update-ref", "--no-deref", head, commit]);
    await bisection.expect(commit);
    return git.place;
  }
  return { blocked, caveat: "", enter };
}

function refuse([first, ...others]: string[]): void {
  if (first === undefined) return;
  const files = quote(first) + (others.length > 0 ? ` and ${others.length} more` : "");
  throw new Error(`a checkout would lose your changes to ${files}; commit, stash or move them`);
}
