import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** Serves a folder on loopback only. Port 0 takes any that is free. */
export async function serve(folder, port = 0) {
  const server = createServer(sirv(folder, { dev: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
