/** Starts dicelink and the proxies on loopback. Each stops when its test ends. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { LOOPBACK, freePort } from "./ports.js";

/** @typedef {import("node:test").TestContext} Test */
/** @typedef {{ port: number, child: import("node:child_process").ChildProcess, log: () => string }} Server */

export const SECRET = "the secret of the hosting checks, and of nothing else";
/** Heap and stacks. Each core has a worker, whose stack takes 2 MiB. */
const MEMORY_CAP = (60 + 2 * availableParallelism()) * 2 ** 20;

const binary = process.argv[2];
assert.ok(binary, "usage: node tests/hosting/check.js path/to/dicelink");

/**
 * @param {Test} test
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} variables
 */
function run(test, command, args, variables) {
  const child = spawn(command, args, { env: { PATH: `${process.env.PATH}:/usr/sbin`, ...variables } });
  const closed = once(child, "close");
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  test.after(async () => {
    if (child.signalCode === "SIGABRT") test.diagnostic(`${command} aborted: ${log.slice(-300)}`);
    child.kill();
    await closed;
  });
  return { child, log: () => log };
}

/**
 * Every server runs under the memory cap: an allocation past it would abort the process.
 * @param {Test} test
 * @param {{ port?: number, publicUrl?: string, openFiles?: string }} [options] `openFiles` is `soft:hard`.
 * @returns {Promise<Server>}
 */
export async function startDicelink(test, { port = 0, publicUrl = "", openFiles = "4096:4096" } = {}) {
  const { child, log } = run(test, "prlimit", [`--data=${MEMORY_CAP}`, `--nofile=${openFiles}`, binary], {
    DICELINK_LISTEN: `${LOOPBACK}:${port}`,
    DICELINK_PUBLIC_URL: publicUrl,
    DICELINK_SECRET: SECRET,
  });
  const { value: settings = "" } = await createInterface(child.stderr)[Symbol.asyncIterator]().next();
  const taken = /listen=\S+:(\d+)/.exec(settings)?.[1];
  assert.ok(taken, `dicelink did not start: ${settings}`);
  return { port: Number(taken), child, log };
}

/** @param {Server} server */
export async function stop({ child }) {
  child.kill();
  await once(child, "close");
}

/**
 * @param {Server} server
 * @returns {string} The most memory that it has held.
 */
export function peakMemory({ child }) {
  const kibibytes = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1];
  return `${(Number(kibibytes) / 1024).toFixed(1)} MiB`;
}

/**
 * The first example in that language of the hosting guide, with other addresses.
 * @param {string} language
 * @param {Record<string, string>} replacements
 * @returns {string}
 */
function documented(language, replacements) {
  const guide = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");
  let example = guide.split(`\`\`\`${language}\n`)[1]?.split("```")[0] ?? "";
  for (const [from, to] of Object.entries(replacements)) {
    assert.ok(example.includes(from), `the ${language} example has no ${from}`);
    example = example.replace(from, to);
  }
  return example;
}

/**
 * @param {Test} test
 * @param {number} port
 * @param {(folder: string) => ReturnType<typeof run>} launch
 * @returns {Promise<Server>}
 */
async function startProxy(test, port, launch) {
  const folder = mkdtempSync(join(tmpdir(), "dicelink-"));
  const { child, log } = launch(folder);
  child.once("close", () => rmSync(folder, { recursive: true }));
  while (child.exitCode === null && !test.signal.aborted) {
    const probe = connect(port, LOOPBACK);
    if (await once(probe, "connect").catch(() => null)) {
      probe.destroy();
      return { port, child, log };
    }
    await sleep(50);
  }
  throw new Error(`the proxy did not start: ${log()}`);
}

/**
 * @param {Test} test
 * @param {[Server, Server]} replicas
 * @returns {Promise<Server>}
 */
export async function startNginx(test, [first, second]) {
  const port = await freePort();
  const site = documented("nginx", {
    "listen 80;": `listen ${LOOPBACK}:${port};`,
    "server 127.0.0.1:8080": `server ${LOOPBACK}:${first.port}`,
    "server 127.0.0.1:8081": `server ${LOOPBACK}:${second.port}`,
  });
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  return startProxy(test, port, (folder) => {
    const main = `daemon off; pid pid; error_log stderr; events {} http { access_log off; ${scratch.join(" ")} ${site} }`;
    writeFileSync(join(folder, "nginx.conf"), main);
    return run(test, "nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {});
  });
}

/**
 * @param {Test} test
 * @param {number} port
 * @param {Server} server
 * @returns {Promise<Server>}
 */
export function startCaddy(test, port, server) {
  const site = documented("caddyfile", {
    "{\n": `{\nadmin off\n`,
    "example.com {": `http://${LOOPBACK}:${port} {\nbind ${LOOPBACK}`,
    "127.0.0.1:8080": `${LOOPBACK}:${server.port}`,
  });
  return startProxy(test, port, (folder) => {
    writeFileSync(join(folder, "Caddyfile"), site);
    return run(test, "caddy", ["run", "--config", join(folder, "Caddyfile")], { HOME: folder });
  });
}
