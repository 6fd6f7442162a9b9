import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { impatience } from "../../process/interrupts.js";
import type { Place } from "../../process/runner.js";

export interface GitResult {
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs git in one folder. */
export class Git {
  /** For a trial that runs there too. */
  readonly place: Place;

  constructor(
    readonly folder: string,
    env: NodeJS.ProcessEnv = {},
  ) {
    this.place = { cwd: folder, env: { ...env, PWD: folder } };
  }

  async attempt(args: readonly string[], input = ""): Promise<GitResult> {
    const child = spawn("git", args, {
      cwd: this.folder,
      // Into a pipe, git would otherwise write each commit by itself.
      env: { ...process.env, ...this.place.env, GIT_FLUSH: "0" },
      // Out of reach of a first Ctrl-C, which would leave a checkout half done.
      detached: true,
      windowsHide: true,
    });
    const end = (): boolean =>
      process.platform === "win32" ? child.kill() : process.kill(-child.pid!);
    impatience.on("again", end);
    child.stdin.on("error", () => {}).end(input);
    const closed = once(child, "close").catch(({ message }) => [null, message]);
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
    const [status, problem] = await closed;
    impatience.off("again", end);
    if (status !== null) return { status, stdout, stderr };
    throw new Error(`git could not be run (${problem}); is it on the PATH?`);
  }

  /** The standard output without its last line end. A failure throws, in git's own words. */
  async run(args: readonly string[], input?: string): Promise<string> {
    const { status, stdout, stderr } = await this.attempt(args, input);
    if (status === 0) return stdout.replace(/\n$/, "");
    const message = stderr.trim().replace(/^(?:fatal|error): /, "");
    throw new Error(message || `git ${args[0]} gave status ${status}`);
  }

  /** The output's lines, or with `-z` among the arguments, its entries. */
  async list(args: readonly string[], input?: string): Promise<string[]> {
    const output = await this.run(args, input);
    return output.split(args.includes("-z") ? "\0" : "\n").filter(Boolean);
  }

  async succeeds(args: readonly string[]): Promise<boolean> {
    return (await this.attempt(args)).status === 0;
  }
}
