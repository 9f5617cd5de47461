/**
 * Loads dicelink and nginx in turn with wrk, on loopback, and prints their rates and dicelink's memory.
 * The servers share the first core and wrk has the second.
 * Usage: node benches/load.js BINARY [rates|memory]
 */

import { execFileSync, spawn } from "node:child_process";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SECRET, goldenPath } from "../tests/browser/golden.js";
import { freePort } from "../tests/hosting/ports.js";

const ROUNDS = 5;
const [binary, only] = process.argv.slice(2);

/**
 * Starts a server that ends with this process, and gives its process id.
 * @param {string[]} command
 * @returns {Promise<number>}
 */
async function startServer(command) {
  const env = { PATH: `${process.env.PATH}:/usr/sbin`, DICELINK_SECRET: SECRET };
  const server = spawn("taskset", ["-c", "0", ...command], { env, stdio: "ignore" });
  process.on("exit", () => server.kill());
  server.unref();
  await sleep(2000);
  return Number(server.pid);
}

/**
 * Serves a page's bytes as a static file, with the file settings of Debian's nginx.conf and no log.
 * @param {string} page
 * @returns {Promise<string>} The file's URL.
 */
async function startNginx(page) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "dicelink-load-")), await freePort()];
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, "page.html"), page);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; pid nginx.pid; error_log stderr; events {}
     http { access_log off; sendfile on; tcp_nopush on; keepalive_requests 100000000;
            server { listen 127.0.0.1:${port}; root ${folder}; } }`,
  );
  await startServer(["nginx", "-p", folder, "-c", "nginx.conf"]);
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return `http://127.0.0.1:${port}/page.html`;
}

/**
 * @param {string[]} args
 * @returns {string}
 */
function wrk(args) {
  const report = execFileSync("taskset", ["-c", "1", "wrk", "-t1", "-c32", ...args], { encoding: "utf8" });
  if (/Non-2xx|Socket errors/.test(report)) throw new Error(report);
  return report;
}

/**
 * @param {string[]} args
 * @returns {{rate: number, p99: number}} Requests a second, and milliseconds.
 */
function measure(args) {
  const report = wrk(["-d3s", "--latency", ...args]);
  const [, time, unit] = report.match(/99%\s+([\d.]+)(\w+)/) ?? [];
  return { rate: Number(report.match(/Requests\/sec:\s+([\d.]+)/)?.[1]), p99: Number(time) * ({ us: 1e-3, ms: 1 }[unit] ?? 1e3) };
}

/** @param {number[]} numbers */
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** @param {string} site */
async function compareRates(site) {
  /** @param {string} title */
  const rolled = async (title) => {
    const answer = await fetch(site + goldenPath(title), { method: "POST", body: "move=roll", redirect: "manual" });
    return { url: site + answer.headers.get("location"), cookie: answer.headers.getSetCookie()[0].split(";")[0] };
  };
  const [friend, hard] = [await rolled("friend"), await rolled("computer")];
  const page = await (await fetch(friend.url)).text();
  const loads = Object.entries({
    "nginx, static file": [await startNginx(page)],
    page: [friend.url],
    "page, with its cookie": ["-H", `Cookie: ${friend.cookie}`, friend.url],
    "page, gzip": ["-H", "Accept-Encoding: gzip", friend.url],
    "move against Hard": ["-s", "benches/post.lua", hard.url, "--", "move=ones&confirm=ones"],
    "review of two seats": [`${site}${goldenPath("computer, finished")}/review`],
  });
  const rounds = Array.from({ length: ROUNDS }, () => loads.map(([, args]) => measure(args)));
  console.log(`The page has ${Buffer.byteLength(page)} bytes. Medians of ${ROUNDS} rounds:`);
  console.table(
    loads.map(([load], at) => {
      const ratios = rounds.map((round) => round[at].rate / round[0].rate);
      return {
        load,
        "requests/s": Math.round(median(rounds.map((round) => round[at].rate))),
        "of nginx": median(ratios).toFixed(3),
        range: `${Math.min(...ratios).toFixed(3)} to ${Math.max(...ratios).toFixed(3)}`,
        "p99 ms": median(rounds.map((round) => round[at].p99)).toFixed(2),
      };
    }),
  );
}

/**
 * @param {string} site
 * @param {number} pid
 */
function watchMemory(site, pid) {
  let played = 0;
  for (const games of [10_000, 100_000]) {
    const report = wrk(["-d900s", "-s", "benches/games.lua", site, "--", `${games - played}`]);
    if (!report.includes("all games played")) throw new Error(report);
    played = games;
    const status = readFileSync(`/proc/${pid}/status`, "utf8");
    const [now, peak] = ["VmRSS", "VmHWM"].map((field) => status.match(`${field}:\\s+(\\d+)`)?.[1]);
    console.log(`After ${games} games: ${now} kB resident, ${peak} kB at the peak`);
  }
}

const address = `127.0.0.1:${await freePort()}`;
const pid = await startServer([binary, "--listen", address]);
if (only !== "memory") await compareRates(`http://${address}`);
if (only !== "rates") watchMemory(`http://${address}`, pid);
