// Runs the built command as a real process.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../../build/cli.js", import.meta.url));

/** `line` is split at spaces. `node` holds options for Node itself. */
export function start(line, { node = [], ...options } = {}) {
  return spawn(process.execPath, [...node, COMMAND, ...(line.match(/\S+/g) ?? [])], options);
}

export async function finish(child) {
  const [stdout, stderr, [status, signal]] = await Promise.all([
    child.stdout.destroyed ? "" : text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { stdout, stderr, status: status ?? signal };
}

export function guesswise(line, input = "", options) {
  const child = start(line, options);
  // The command need not read all of its input.
  child.stdin.on("error", () => {}).end(input);
  return finish(child);
}
