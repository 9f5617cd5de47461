/**
 * Debian's WebKit and Firefox, which Playwright cannot drive. Both take W3C WebDriver's commands:
 * WebKit over HTTP, and Firefox over its Marionette socket, since Debian has no geckodriver.
 */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LOOPBACK, freePort } from "../hosting/ports.js";

/** @typedef {import("node:test").TestContext} Test */
/** @typedef {(command: keyof typeof COMMANDS, body?: object) => Promise<any>} Driver */

/** Each command's WebDriver path and Marionette name. */
const COMMANDS = {
  open: ["url", "Navigate"],
  run: ["execute/sync", "ExecuteScript"],
  act: ["actions", "PerformActions"],
  resize: ["window/rect", "SetWindowRect"],
  photograph: ["screenshot", "TakeScreenshot"],
};

/**
 * Starts a program with a home folder of its own, and connects once it listens. It and its children
 * stop when the test ends.
 * @param {Test} test
 * @param {number} port
 * @param {(home: string) => string[]} prepare Gives the command.
 */
async function launch(test, port, prepare) {
  const home = mkdtempSync(join(tmpdir(), "dicelink-"));
  const [program, ...args] = prepare(home);
  const child = spawn(program, args, { env: { PATH: process.env.PATH, HOME: home }, stdio: "ignore", detached: true });
  const exited = once(child, "exit");
  test.after(async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  });
  while (child.exitCode === null && !test.signal.aborted) {
    const socket = connect(port, LOOPBACK);
    if (await once(socket, "connect").catch(() => null)) return socket;
    await sleep(100);
  }
  throw new Error(`${program} did not start`);
}

/**
 * @param {Test} test
 * @returns {Promise<Driver>}
 */
export async function startWebKit(test) {
  const port = await freePort();
  (await launch(test, port, () => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`])).destroy();
  const ask = async (path, body) => {
    const response = await fetch(`http://${LOOPBACK}:${port}/${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId } = await ask("session", { capabilities: {} });
  return (command, body) => ask(`session/${sessionId}/${COMMANDS[command][0]}`, body);
}

/**
 * Marionette's messages, each of which is its length in bytes, a colon and JSON.
 * @param {import("node:net").Socket} socket
 */
async function* messagesOf(socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    const start = unread.indexOf(":") + 1;
    const end = start + Number(unread.subarray(0, start - 1));
    // It sends one message and then waits for ours.
    if (start === 0 || unread.length < end) continue;
    yield JSON.parse(unread.subarray(start, end));
    unread = unread.subarray(end);
  }
}

/**
 * @param {Test} test
 * @param {Record<string, boolean | number>} [preferences]
 * @returns {Promise<Driver>}
 */
export async function startFirefox(test, preferences) {
  const port = await freePort();
  const socket = await launch(test, port, (home) => {
    const all = Object.entries({ "marionette.port": port, "network.proxy.type": 0, ...preferences });
    writeFileSync(join(home, "user.js"), all.map(([name, value]) => `user_pref("${name}", ${value});\n`).join(""));
    return ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home];
  });
  // Firefox resets the connection when it is stopped.
  const messages = messagesOf(socket.on("error", () => socket.destroy()));
  const ask = async (name, body = {}) => {
    const json = JSON.stringify([0, 0, `WebDriver:${name}`, body]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , fault, result] = (await messages.next()).value;
    if (fault) throw new Error(`${fault.error}: ${fault.message}`);
    return result?.value;
  };
  await messages.next();
  await ask("NewSession");
  return (command, body) => ask(COMMANDS[command][1], body);
}
