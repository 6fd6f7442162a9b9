// A bisection that `git bisect start` has begun. Git keeps all of its state.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { linkSuspects, type Suspect } from "./chain.js";
import { Git, type GitResult } from "./git.js";

const HOW_TO_START = "begin with git bisect start BAD GOOD";

/** "good" is the older term and "bad" the newer, whatever the user calls them. */
export type Verdict = "good" | "bad" | "skip";

/** What is held of the commits. Of those that are bad, only the last counts. */
export interface Marks {
  readonly bad: string;
  /** The newest first. */
  readonly good: readonly string[];
  readonly skipped: ReadonlySet<string>;
}

export function short(commit: string): string {
  return commit.slice(0, 10);
}

export class Bisection {
  /** The user's words for the verdicts, such as "old" and "new". */
  readonly terms: Readonly<Record<Verdict, string>>;

  /** Throws unless a bisection with both of its ends is under way in `folder`. */
  static async open(folder: string): Promise<Bisection> {
    const here = new Git(folder);
    const gitFolder = await here.run(["rev-parse", "--absolute-git-dir"]);
    const top = resolve(folder, await here.run(["rev-parse", "--show-cdup"]));
    const checksOut = !(await here.succeeds(["rev-parse", "--verify", "BISECT_HEAD"]));
    // These may be relative to the folder that we leave.
    const { GIT_DIR, GIT_WORK_TREE } = process.env;
    const env = {
      ...(GIT_DIR && { GIT_DIR: gitFolder }),
      ...((GIT_WORK_TREE || (GIT_DIR && top !== folder)) && { GIT_WORK_TREE: top }),
    };
    const bisection = new Bisection(new Git(top, env), gitFolder, checksOut);
    if (!bisection.read("BISECT_START")) {
      throw new Error(`no bisection is under way; ${HOW_TO_START}`);
    }
    await bisection.marks();
    return bisection;
  }

  private constructor(
    /** At the top of the working tree, where git runs a bisection's command too. */
    readonly git: Git,
    readonly gitFolder: string,
    /** False under --no-checkout, where BISECT_HEAD stands in for HEAD. */
    readonly checksOut: boolean,
  ) {
    const [bad, good] = (this.read("BISECT_TERMS") ?? "bad\ngood").split("\n");
    this.terms = { good, bad, skip: "skip" };
  }

  async marks(): Promise<Marks> {
    const format = "--format=%(objectname) %(refname)";
    const rows = await this.git.list([
      "for-each-ref",
      "--sort=-committerdate",
      format,
      "refs/bisect",
    ]);
    const [bad, good, skipped] = (["bad", "good", "skip"] as const).map((verdict) => {
      const commits = rows
        .map((row) => row.split(" "))
        .filter(([commit, ref]) => ref === this.refOf(verdict, commit))
        .map(([commit]) => commit);
      if (commits.length > 0 || verdict === "skip") return commits;
      const term = this.terms[verdict];
      throw new Error(`the bisection has no ${term} commit yet; name one with git bisect ${term}`);
    });
    return { bad: bad[0], good, skipped: new Set(skipped) };
  }

  refOf(verdict: Verdict, commit: string): string {
    return `refs/bisect/${this.terms[verdict]}${verdict === "bad" ? "" : `-${commit}`}`;
  }

  /** As git's own bisection lists them: by its first parents only and its paths, if it has any. */
  async suspects({ bad, good }: Marks): Promise<Suspect[]> {
    const ends = [bad, ...good.map((commit) => `^${commit}`)];
    const args = ["rev-list", "--topo-order", "--reverse", "--parents", "--stdin"];
    if (this.read("BISECT_FIRST_PARENT") !== undefined) args.push("--first-parent");
    const paths = unquote(this.read("BISECT_NAMES") ?? "");
    return linkSuspects(await this.git.list([...args, "--", ...paths], `${ends.join("\n")}\n`));
  }

  /** Where a good commit is no ancestor of the bad one, these have to be tried first. */
  async openMergeBases({ bad, good }: Marks): Promise<string[]> {
    if (this.read("BISECT_ANCESTORS_OK") !== undefined) return [];
    const { stdout } = await this.git.attempt(["merge-base", "--all", bad, ...good]);
    return stdout.split("\n").filter((base) => base && !good.includes(base));
  }

  /** From here on, git would otherwise want the merge bases of each new good commit tried too. */
  closeMergeBases(skipped: readonly string[]): void {
    for (const base of skipped) {
      console.error(
        `guesswise: the merge base ${short(base)} was skipped, so the culprit may lie before it`,
      );
    }
    writeFileSync(join(this.gitFolder, "BISECT_ANCESTORS_OK"), "");
  }

  /** Has git take it that the commit was its own choice. */
  async expect(commit: string): Promise<void> {
    await this.git.run(["update-ref", "--no-deref", "BISECT_EXPECTED_REV", commit]);
  }

  subjectOf(commit: string): Promise<string> {
    return this.git
      .run(["rev-list", "--max-count=1", "--format=%s", commit, "--"])
      .then((text) => text.split("\n")[1] ?? "");
  }

  /** What git makes of its marks, once nothing is left to try. */
  async announce(): Promise<GitResult> {
    const logged = this.read("BISECT_LOG")?.length;
    const result = await this.git.attempt(["bisect", "next"]);
    // Unlike git's messages, its log is never translated. --reset-when-found has just removed it.
    const log = this.read("BISECT_LOG");
    if (result.status !== 0 || !log || /^# first \S+ commit: /m.test(log.slice(logged))) {
      return result;
    }
    throw new Error("git has more to try, as the bisection was changed meanwhile; run this again");
  }

  read(name: string): string | undefined {
    const path = join(this.gitFolder, name);
    return existsSync(path) ? readFileSync(path, "utf8") : undefined;
  }
}

/** Git stores words as a shell would read them: 'it'\''s' is it's. */
function unquote(text: string): string[] {
  const words = text.match(/(?:'[^']*'|\\.)+/g) ?? [];
  return words.map((word) => word.replace(/'([^']*)'|\\(.)/g, "$1$2"));
}
