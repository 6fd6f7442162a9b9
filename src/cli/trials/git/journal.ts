// Our lines in git's bisect log: a comment for each trial, and the verdicts. docs/bisect.md gives the
// format. A verdict is written as `git bisect good` would write it; that command would also check
// out a commit of git's own choice, which spoils an incremental build.

import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { onlyReply, otherDirection } from "../ends.js";
import { replaceFile } from "../replace-file.js";
import { type Settings, wasCutShort } from "../settings.js";
import type { Reply, Tried } from "../types.js";
import type { Bisection, Marks, Verdict } from "./bisection.js";

const TRIAL =
  /^# guesswise: tried (\w+) (pass|fail|skip) ([\d.]+)s( reverse)?( flaky)?(?: timeout (\S+))?$/gm;
const OURS = "# guesswise: verdict";
const OUR_VERDICT = new RegExp(`^${OURS}\\n# .*\\ngit bisect (\\S+) (\\w+)\\n`, "gm");

/** Replaying drops the comments, and with them the trials. */
export const HOW_TO_TAKE_BACK =
  "To take back guesswise's trials and verdicts, and keep your own:\n" +
  `  log=$(mktemp) && git bisect log | sed '/^${OURS}/{N;N;d;}' > "$log" && git bisect replay "$log"`;

export class Journal {
  readonly trials: Tried<string>[];
  readonly #path: string;

  /** Throws where the log's trials were read in another way. */
  constructor(
    private readonly bisection: Bisection,
    private readonly settings: Settings,
  ) {
    this.#path = join(bisection.gitFolder, "BISECT_LOG");
    const rows = [...this.#text.matchAll(TRIAL)];
    const refuse = (advice: string): never => {
      throw new Error(
        `git's log has trials that were made with other options. Take them back, or ${advice}.\n${HOW_TO_TAKE_BACK}`,
      );
    };
    if (rows.some((row) => Boolean(row[4]) !== settings.reverse)) refuse(otherDirection(settings));
    if (rows.some((row) => row[5] && !settings.flaky)) refuse("add --flaky or --flaky-both");
    const hasty = rows.find((row) => row[6] && wasCutShort(Number(row[6]), settings));
    if (hasty) refuse(`give --timeout ${hasty[6]}, as one of them failed by that`);
    this.trials = rows.map(([, candidate, reply, seconds]) => ({
      candidate,
      reply: reply as Reply,
      seconds: Number(seconds),
    }));
  }

  verdictOf(reply: Reply): Verdict {
    if (reply === "skip") return reply;
    return (reply === "pass") === this.settings.reverse ? "bad" : "good";
  }

  /** Where every trial gave one reply: the end that should give the other, unless it has replied. */
  uncheckedEnd({ bad, good }: Marks): string | undefined {
    const only = onlyReply(this.trials);
    const end = only && (this.verdictOf(only) === "good" ? bad : good[0]);
    const hasReplied = this.trials.some((it) => it.candidate === end && it.reply === only);
    return hasReplied ? undefined : end;
  }

  add(trial: Tried<string>): void {
    const { reverse, flaky } = this.settings;
    const { candidate, reply, seconds = 0, timeout } = trial;
    const modes = [reverse && "reverse", flaky && "flaky", timeout && `timeout ${timeout}`];
    const words = [candidate, reply, `${seconds.toFixed(3)}s`, ...modes.filter(Boolean)];
    appendFileSync(this.#path, `# guesswise: tried ${words.join(" ")}\n`);
    this.trials.push(trial);
  }

  async tell(verdict: Verdict, commit: string): Promise<void> {
    const { bisection } = this;
    const [term, subject] = [bisection.terms[verdict], await bisection.subjectOf(commit)];
    // The log comes first, so that git never holds a verdict that cannot be taken back.
    const lines = [OURS, `# ${term}: [${commit}] ${subject}`, `git bisect ${term} ${commit}`];
    appendFileSync(this.#path, `${lines.join("\n")}\n`);
    await bisection.git.run(["update-ref", bisection.refOf(verdict, commit), commit]);
    if (verdict === "bad") await bisection.expect(commit);
  }

  /** Takes back our verdicts of good and bad. The user's stay, and so do the skips and the trials. */
  async takeBack(): Promise<void> {
    const { bisection } = this;
    const { good, bad, skip } = bisection.terms;
    const ours = [...this.#text.matchAll(OUR_VERDICT)].filter(([, term]) => term !== skip);
    if (ours.length === 0) return;
    const rest = this.#text
      .replace(OUR_VERDICT, (lines, term) => (term === skip ? lines : ""))
      .replace(
        /^# (?:(?:possible )?first \S+ commit: .*|only skipped commits left to test)\n/gm,
        "",
      );
    const users = [...rest.matchAll(/^# (\S+): \[(\w+)\]/gm)];
    const theirs = (wanted: string): string[] =>
      users.filter(([, term]) => term === wanted).map(([, , commit]) => commit);

    const stale = new Set(ours.filter(([, term]) => term === good).map(([, , commit]) => commit));
    for (const commit of theirs(good)) stale.delete(commit);
    const changes = [...stale].map((commit) => `delete ${bisection.refOf("good", commit)}\n`);
    changes.push(`update ${bisection.refOf("bad", "")} ${theirs(bad).at(-1)}\n`);
    await bisection.git.run(["update-ref", "--stdin"], changes.join(""));
    rmSync(join(bisection.gitFolder, "BISECT_ANCESTORS_OK"), { force: true });
    replaceFile(this.#path, rest);
  }

  get #text(): string {
    return this.bisection.read("BISECT_LOG") ?? "";
  }
}
