// Every command line of a release keeps its output and its status.

import { describe, expect, test } from "vitest";
import manifest from "../../package.json";
import { folderWith, inProcess } from "../support/command.js";
import { recordsOf } from "./records.js";

const OF_THIS_RELEASE = {
  help: expect.stringContaining("Usage"),
  version: `${manifest.version}\n`,
};

describe.each(recordsOf("commands"))("as $version did", ({ record: { cases, files } }) => {
  const cwd = folderWith(files);

  test.each(cases)("guesswise $line", async ({ line, input, status, stdout, prints, hasNote }) => {
    expect(await inProcess(line, input, { cwd })).toEqual({
      status,
      stdout: stdout ?? OF_THIS_RELEASE[prints],
      stderr: status === 0 && !hasNote ? "" : expect.stringMatching(/^guesswise: /),
    });
  });
});
