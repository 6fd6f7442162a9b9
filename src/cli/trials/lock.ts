// One search at a time on a state file or a bisection. The lock is a listening local socket, which
// the system frees even after a kill, so that resuming never has to wait.

import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Does `work`, unless another process is doing so for the same real path. Then it throws `refusal`. */
export async function whileLocked<Result>(
  path: string,
  refusal: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const hash = await crypto.subtle.digest("SHA-256", Buffer.from(path));
  const name = `guesswise-${Buffer.from(hash).toString("hex", 0, 12)}`;
  const names: Record<string, string> = { linux: `\0${name}`, win32: `\\\\.\\pipe\\${name}` };
  const address = names[process.platform] ?? join(tmpdir(), name);
  // Elsewhere the socket is a file, which outlives a search that was killed.
  if (!names[process.platform] && !(await answers(address))) rmSync(address, { force: true });

  const server = createServer((socket) => socket.destroy());
  await once(server.listen(address), "listening").catch((cause) => {
    throw cause.code === "EADDRINUSE" ? new Error(refusal, { cause }) : cause;
  });
  try {
    return await work();
  } finally {
    await once(server.close(), "close");
  }
}

async function answers(address: string): Promise<boolean> {
  const socket = connect(address);
  const connected = await once(socket, "connect").then(Boolean, () => false);
  socket.destroy();
  return connected;
}
