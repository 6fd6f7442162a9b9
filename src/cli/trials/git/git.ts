import { spawnSync } from "node:child_process";

export interface GitResult {
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs git in one folder. */
export class Git {
  constructor(readonly folder: string) {}

  attempt(args: readonly string[], input = ""): GitResult {
    // Into a pipe, git would otherwise write each commit by itself.
    const env = { ...process.env, GIT_FLUSH: "0" };
    const options = {
      cwd: this.folder,
      env,
      input,
      encoding: "utf8",
      maxBuffer: Infinity,
    } as const;
    const { status, signal, stdout, stderr, error } = spawnSync("git", args, options);
    if (status !== null) return { status, stdout, stderr };
    throw new Error(`git could not be run (${signal ?? error?.message}); is it on the PATH?`);
  }

  /** The standard output without its last line end. A failure throws, in git's own words. */
  run(args: readonly string[], input?: string): string {
    const { status, stdout, stderr } = this.attempt(args, input);
    if (status === 0) return stdout.replace(/\n$/, "");
    const message = stderr.trim().replace(/^(?:fatal|error): /, "");
    throw new Error(message || `git ${args[0]} gave status ${status}`);
  }

  /** The output's lines, or with `-z` among the arguments, its entries. */
  list(args: readonly string[], input?: string): string[] {
    return this.run(args, input)
      .split(args.includes("-z") ? "\0" : "\n")
      .filter(Boolean);
  }
}
