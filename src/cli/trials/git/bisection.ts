// A bisection that `git bisect start` has begun. Git keeps all of its state.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Step } from "guesswise/search";
import { linkSuspects, type Suspect } from "./chain.js";
import { Git } from "./git.js";

const HOW_TO_START = "begin with git bisect start BAD GOOD";

export class Bisection {
  /** At the top of the working tree, where git runs a bisection's command too. */
  readonly git: Git;
  /** False under --no-checkout, where BISECT_HEAD stands in for HEAD. */
  readonly checksOut: boolean;
  /** The user's words for the replies, such as "old" and "new". */
  readonly terms: Readonly<Record<Step["reply"], string>>;
  readonly #gitFolder: string;

  /** Throws unless a bisection with both of its ends is under way in `folder`. */
  constructor(folder: string) {
    const here = new Git(folder);
    this.#gitFolder = here.run(["rev-parse", "--absolute-git-dir"]);
    if (!this.#read("BISECT_START")) throw new Error(`no bisection is under way; ${HOW_TO_START}`);
    this.checksOut = here.attempt(["rev-parse", "--verify", "BISECT_HEAD"]).status !== 0;
    this.git = new Git(join(folder, here.run(["rev-parse", "--show-cdup"])));

    const [fail, pass] = (this.#read("BISECT_TERMS") ?? "bad\ngood").split("\n");
    this.terms = { pass, fail, skip: "skip" };
    for (const reply of ["fail", "pass"] as const) {
      if (this.marked(reply).length > 0) continue;
      const term = this.terms[reply];
      throw new Error(`the bisection has no ${term} commit yet; name one with git bisect ${term}`);
    }
  }

  /** The commits that git holds for a reply. Of those that failed, it holds only the last. */
  marked(reply: Step["reply"]): string[] {
    const pattern = `refs/bisect/${this.terms[reply]}${reply === "fail" ? "" : "-*"}`;
    return this.git.list(["for-each-ref", "--format=%(objectname)", pattern]);
  }

  /** As git's own bisection lists them: by its first parents only and its paths, if it has any. */
  suspects(): Suspect[] {
    const ends = [...this.marked("fail"), ...this.marked("pass").map((commit) => `^${commit}`)];
    const args = ["rev-list", "--topo-order", "--reverse", "--parents", "--stdin"];
    if (this.#read("BISECT_FIRST_PARENT") !== undefined) args.push("--first-parent");
    const paths = unquote(this.#read("BISECT_NAMES") ?? "");
    return linkSuspects(this.git.list([...args, "--", ...paths], `${ends.join("\n")}\n`));
  }

  /** Where a good commit is no ancestor of the bad one, git has their merge bases tried first. */
  get mergeBasesChecked(): boolean {
    return this.#read("BISECT_ANCESTORS_OK") !== undefined;
  }

  get current(): string {
    return this.git.run(["rev-parse", "--verify", this.checksOut ? "HEAD" : "BISECT_HEAD"]);
  }

  /** Moves to a commit as git does to one of its own choice. */
  visit(commit: string): void {
    if (this.checksOut) this.git.run(["checkout", "--quiet", commit, "--"]);
    else this.git.run(["update-ref", "--no-deref", "BISECT_HEAD", commit]);
    // A reply for a commit that git did not expect would make it try merge bases again.
    this.git.run(["update-ref", "--no-deref", "BISECT_EXPECTED_REV", commit]);
  }

  /**
   * Runs `git bisect` with these words. Where that ends the bisection, this prints what git has to
   * say and gives its status. Otherwise git has moved to its own next choice.
   */
  advance(...words: string[]): number | undefined {
    const logged = this.#read("BISECT_LOG")?.length;
    const { status, stdout, stderr } = this.git.attempt(["bisect", ...words]);
    process.stderr.write(stderr);
    // Unlike git's messages, its log is never translated.
    const found = /^# first \S+ commit: /m.test(this.#read("BISECT_LOG")?.slice(logged) ?? "");
    if (status === 0 && !found) return undefined;
    process.stdout.write(stdout);
    return status;
  }

  #read(name: string): string | undefined {
    const path = join(this.#gitFolder, name);
    return existsSync(path) ? readFileSync(path, "utf8") : undefined;
  }
}

/** Git stores words as a shell would read them: 'it'\''s' is it's. */
function unquote(text: string): string[] {
  const words = text.match(/(?:'[^']*'|\\.)+/g) ?? [];
  return words.map((word) => word.replace(/'([^']*)'|\\(.)/g, "$1$2"));
}
