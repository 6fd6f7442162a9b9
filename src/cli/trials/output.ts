// Where a trial's own output goes.

import { fstatSync } from "node:fs";
import { isatty } from "node:tty";
import type { Interrupts } from "../process/interrupts.js";
import type { Reader, Wiring } from "../process/streams.js";
import type { Settings } from "./settings.js";

/** A longer line is broken, so that memory does not grow with it. */
const LONGEST_LINE = 2 ** 16;

/** With a label, the trial shares the outputs with others: it gets no input, and each line the label. */
export function wiringFor(
  output: "stdout" | "stderr",
  label: string | undefined,
  { interrupts, settings }: { interrupts: Interrupts; settings: Settings },
): Wiring {
  function relay(to: typeof output): Reader {
    return async (chunks) => {
      for await (const chunk of label === undefined ? chunks : labelled(chunks, label)) {
        await interrupts.write(to, chunk);
      }
    };
  }
  // Only relaying shows that a pipe's reader has paused, which must not make a trial time out.
  const mayPause = settings.timeout !== undefined && !isatty(2) && !fstatSync(2).isFile();
  if (label !== undefined || mayPause) {
    const stderr = relay("stderr");
    const stdout = output === "stderr" || isOneFile(1, 2) ? stderr : relay("stdout");
    return { input: label === undefined ? 0 : "", stdout, stderr };
  }
  if (output === "stderr") return { input: 0, stdout: 2, stderr: 2 };
  // Our own lines show when standard error is broken. Of another output, only relaying can tell.
  return { input: 0, stdout: isatty(1) || isOneFile(1, 2) ? 1 : relay("stdout"), stderr: 2 };
}

/** Whole lines, each with the label. Latin-1 keeps every byte as it is. */
export async function* labelled(
  chunks: AsyncIterable<Buffer>,
  label: string,
): AsyncGenerator<Buffer> {
  const prefix = Buffer.from(`[${label}] `).toString("latin1");
  const join = (lines: string[]): Buffer =>
    Buffer.from(lines.map((line) => `${prefix}${line}\n`).join(""), "latin1");
  let rest = "";
  for await (const chunk of chunks) {
    const lines = (rest + chunk.toString("latin1")).split("\n");
    rest = lines.pop()!;
    if (rest.length > LONGEST_LINE) {
      // The last character of UTF-8 may not be whole yet.
      const end =
        rest.length - /(?:[\xc0-\xff][\x80-\xbf]{0,2}|.)$/s.exec(rest.slice(-3))![0].length;
      lines.push(rest.slice(0, end));
      rest = rest.slice(end);
    }
    if (lines.length > 0) yield join(lines);
  }
  if (rest) yield join([rest]);
}

function isOneFile(...descriptors: [number, number]): boolean {
  const [a, b] = descriptors.map((descriptor) => fstatSync(descriptor, { bigint: true }));
  return a.ino > 0 && a.ino === b.ino && a.dev === b.dev;
}
