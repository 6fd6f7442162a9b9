// WebKitGTK, spoken to in plain WebDriver. It has no headless mode, so it gets a virtual screen.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { findProgram } from "./run.js";

/** A page, as engines.js describes it. */
export async function launchWebKit() {
  const { send, stop } = await startDriver();
  try {
    const capabilities = { alwaysMatch: { timeouts: { script: 600_000 } } };
    const session = `session/${(await send("session", { capabilities })).sessionId}`;
    const evaluate = (expression) =>
      send(`${session}/execute/sync`, { script: `return (${expression});`, args: [] });
    async function elementAt(value) {
      const found = await send(`${session}/element`, { using: "css selector", value });
      return `${session}/element/${Object.values(found)[0]}`;
    }
    return {
      open: (url) => send(`${session}/url`, { url }),
      evaluate,
      click: async (selector) => send(`${await elementAt(selector)}/click`, {}),
      async type(selector, keys) {
        const field = `document.querySelector(${JSON.stringify(selector)})`;
        await evaluate(`${field}.focus(), ${field}.select()`);
        // WebDriver's code for Tab.
        const text = keys.replaceAll("\t", "\uE004");
        await send(`${await elementAt(selector)}/value`, { text });
      },
      close: () => send(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function startDriver() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), "guesswise-webkit-"));
  const command = [findProgram("WEBKIT_DRIVER", "WebKitWebDriver"), `--port=${port}`];
  // In a process group of their own, the screen, the driver and the browser can be ended together.
  const driver = spawn(findProgram("XVFB_RUN", "xvfb-run"), ["--auto-servernum", ...command], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: home, TMPDIR: home, GDK_BACKEND: "x11" },
  });
  const ended = once(driver, "exit");

  async function stop() {
    if (driver.exitCode === null) process.kill(-driver.pid);
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  async function send(path, body, method = body ? "POST" : "GET") {
    const request = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  for (let tries = 0; tries < 300 && driver.exitCode === null; tries++) {
    if (await send("status").catch(() => undefined)) return { send, stop };
    await setTimeout(100);
  }
  await stop();
  throw new Error(`xvfb-run ${command.join(" ")} did not start`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
