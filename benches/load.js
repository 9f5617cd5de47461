/**
 * Loads dicelink and nginx in turn with wrk, on loopback, and prints their rates and dicelink's memory.
 * The servers share the first core and wrk has the second.
 * Usage: node benches/load.js BINARY [rates|crowds|flood|dropped|memory]
 */

import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { SECRET, goldenPath } from "../tests/browser/golden.js";
import { LOOPBACK, freePort } from "../tests/hosting/ports.js";

const ROUNDS = 5;
const FLOOD = { connections: [32, 128, 256, 1000], seconds: 5 };
const CROWD = 100;
const DROPPED = 1500;
/** As Chrome and Firefox send it over https. */
const COMPRESSED = ["-H", "Accept-Encoding: gzip, deflate, br, zstd"];
const WRK = ["-c", "1", "wrk", "-t1", "-H", "Accept-Language: en-GB,en;q=0.9"];
const [binary, only] = process.argv.slice(2);
/** @type {import("node:child_process").ChildProcess[]} */
const servers = [];
process.on("exit", () => servers.forEach((server) => server.kill()));

/**
 * Starts a server that ends with this process, and gives its process id.
 * @param {string[]} command
 * @returns {Promise<number>}
 */
async function startServer(command) {
  const env = { PATH: `${process.env.PATH}:/usr/sbin`, DICELINK_SECRET: SECRET };
  const server = spawn("taskset", ["-c", "0", ...command], { env, stdio: "ignore" });
  servers.push(server);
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
  const report = execFileSync("taskset", [...WRK, "-c32", ...args], { encoding: "utf8" });
  if (/Non-2xx|Socket errors/.test(report)) throw new Error(report);
  return report;
}

/**
 * @param {string[]} args
 * @returns {{rate: number, p99: number, bytes: number}} Requests a second, milliseconds, and an answer's bytes with its headers.
 */
function measure(args) {
  const report = wrk(["-d2s", "--latency", ...args]);
  const [, time, unit] = report.match(/99%\s+([\d.]+)(\w+)/) ?? [];
  const [, volume, prefix] = report.match(/Transfer\/sec:\s+([\d.]+)([KMG])B/) ?? [];
  const rate = Number(report.match(/Requests\/sec:\s+([\d.]+)/)?.[1]);
  const bytes = (Number(volume) * 1024 ** (1 + "KMG".indexOf(prefix))) / rate;
  return { rate, bytes, p99: Number(time) * ({ us: 1e-3, ms: 1 }[unit] ?? 1e3) };
}

/** @param {number[]} numbers */
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** @param {string} site */
async function loadsOf(site) {
  /** @param {string} title */
  const rolled = async (title) => {
    const answer = await fetch(site + goldenPath(title), { method: "POST", body: "move=roll", redirect: "manual" });
    const url = site + answer.headers.get("location");
    // The view sets what a player's browser would have, so that no request under load renews a cookie.
    const pairs = (response) => response.headers.getSetCookie().map((line) => line.split(";")[0].split("="));
    const header = (cookies) => [...new Map(cookies)].filter(([, value]) => value).map((pair) => pair.join("=")).join("; ");
    const viewed = await fetch(url, { headers: { cookie: header(pairs(answer)) } });
    return { url, cookie: ["-H", `Cookie: ${header([...pairs(answer), ...pairs(viewed)])}`] };
  };
  const [friend, hard] = [await rolled("friend"), await rolled("computer")];
  const move = ["-s", "benches/post.lua", hard.url, "--", "move=ones&confirm=ones"];
  return {
    page: [...COMPRESSED, friend.url],
    "page, with its cookies": [...COMPRESSED, ...friend.cookie, friend.url],
    "page, uncompressed": [friend.url],
    "move against Hard, by script": [...COMPRESSED, ...hard.cookie, "-H", "dicelink-script: 1", ...move],
    "move against Hard, the 303 alone": move,
    "review of two seats": [...COMPRESSED, `${site}${goldenPath("computer, finished")}/review`],
    "verdict on a second try": [...COMPRESSED, `${site}${goldenPath("computer, finished")}/review?turn=1&roll=1&try=roll`],
    "QR code": [...COMPRESSED, `${friend.url}/code.svg`],
    "step of Bloom's review": [...COMPRESSED, `${site}${goldenPath("version 3: round of 50, finished")}/review?move=9`],
    picture: [`${site}${goldenPath("bloom, finished")}/picture.png`],
  };
}

/** @param {string} site */
async function compareRates(site) {
  const ours = await loadsOf(site);
  const page = await (await fetch(ours.page.at(-1))).text();
  const file = [await startNginx(page)];
  // The machine's speed drifts within seconds, so each run has one of nginx just before it.
  const pair = ([load, args]) => ({ load, nginx: measure(file), ...measure(args) });
  const runs = Array.from({ length: ROUNDS }, () => Object.entries(ours).map(pair)).flat();
  const statics = runs.map(({ nginx }) => ({ ...nginx, nginx }));
  console.log(`The page has ${Buffer.byteLength(page)} bytes. Medians of ${ROUNDS} rounds:`);
  console.table([
    summary("nginx, static file", statics),
    ...Object.keys(ours).map((load) => summary(load, runs.filter((run) => run.load === load))),
  ]);
}

/**
 * @param {string} load
 * @param {(ReturnType<typeof measure> & {nginx: {rate: number}})[]} runs
 */
function summary(load, runs) {
  const ratios = runs.map((run) => run.rate / run.nginx.rate);
  return {
    load,
    "requests/s": Math.round(median(runs.map((run) => run.rate))),
    "of nginx": median(ratios).toFixed(3),
    range: `${Math.min(...ratios).toFixed(3)} to ${Math.max(...ratios).toFixed(3)}`,
    "p99 ms": median(runs.map((run) => run.p99)).toFixed(2),
    bytes: Math.round(median(runs.map((run) => run.bytes))),
  };
}

/** @param {number} pid */
function memoryOf(pid) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const [now, peak] = ["VmRSS", "VmHWM"].map((field) => status.match(`${field}:\\s+(\\d+)`)?.[1]);
  return `${now} kB resident, ${peak} kB at the peak`;
}

/**
 * Has wrk ask for something as fast as it comes, and meanwhile times a move and the health check in turn.
 * @param {string} site
 * @param {string[]} load
 * @param {number} connections
 * @returns {Promise<{answered: number, times: Record<string, number[]>}>}
 */
async function probeUnder(site, load, connections) {
  const args = [...WRK, `-c${connections}`, `-d${FLOOD.seconds}s`, "--timeout", "30s", ...load];
  const flood = promisify(execFile)("taskset", args);
  const probes = {
    move: [goldenPath("computer"), { method: "POST", body: "move=roll", headers: { "dicelink-script": "1" } }],
    "/healthz": ["/healthz"],
  };
  const times = { move: [], "/healthz": [] };
  while (flood.child.exitCode === null) {
    for (const [name, [path, options]] of Object.entries(probes)) {
      const started = performance.now();
      const response = await fetch(site + path, options);
      await response.arrayBuffer();
      if (!response.ok) throw new Error(`${name}: ${response.status}`);
      times[name].push(performance.now() - started);
    }
    await sleep(20);
  }
  const { stdout } = await flood;
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(stdout);
  return { answered: Number(stdout.match(/\d+(?= requests in)/)), times };
}

/**
 * Compares how long a move takes while a crowd asks for each thing with how long it takes while it asks for plain pages.
 * @param {string} site
 * @param {number} pid
 */
async function compareCrowds(site, pid) {
  const [loads, rows] = [await loadsOf(site), []];
  for (const load of ["page", "QR code", "step of Bloom's review", "review of two seats", "picture"]) {
    rows.push({ load, move: median((await probeUnder(site, loads[load], CROWD)).times.move) });
  }
  console.table(rows.map(({ load, move }) => ({ load, "a move, ms": move.toFixed(1), ratio: (move / rows[0].move).toFixed(2) })));
  console.log(memoryOf(pid));
}

/**
 * @param {string} site
 * @param {number} pid
 * @param {number} connections
 */
async function floodWithPictures(site, pid, connections) {
  const { answered, times } = await probeUnder(site, (await loadsOf(site)).picture, connections);
  console.log(`${answered} pictures over ${connections} connections: ${memoryOf(pid)}`);
  console.table(
    Object.entries(times).map(([probe, taken]) => ({
      probe,
      answered: taken.length,
      "median ms": median(taken).toFixed(1),
      "slowest ms": Math.max(...taken).toFixed(1),
    })),
  );
}

/**
 * Times a picture before and after a crowd has asked for it and hung up.
 * @param {string} site
 * @param {number} pid
 */
async function dropPictures(site, pid) {
  const url = new URL(`${goldenPath("bloom, finished")}/picture.png`, site);
  const timePicture = async () => {
    const started = performance.now();
    const response = await fetch(url);
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`picture: ${response.status}`);
    return (performance.now() - started).toFixed(0);
  };
  await timePicture();
  const before = await timePicture();
  const crowd = Array.from({ length: DROPPED }, async () => {
    const socket = connect(Number(url.port), LOOPBACK);
    socket.write(`GET ${url.pathname} HTTP/1.1\r\nHost: a\r\n\r\n`, () => socket.destroy());
    await once(socket, "close");
  });
  await Promise.all(crowd);
  console.log(`A picture takes ${before} ms, and ${await timePicture()} ms after ${DROPPED} were dropped: ${memoryOf(pid)}`);
}

/**
 * @param {string} site
 * @param {number} pid
 */
function watchMemory(site, pid) {
  let played = 0;
  for (const games of [1000, 10_000]) {
    const report = wrk(["-c1", "-d900s", "-s", "benches/games.lua", site, "--", `${games - played}`]);
    if (!report.includes("all games played")) throw new Error(report);
    played = games;
    console.log(`After ${games} games: ${memoryOf(pid)}`);
  }
}

const floods = FLOOD.connections.map((count) => ["flood", (site, pid) => floodWithPictures(site, pid, count)]);
for (const [part, run] of [["rates", compareRates], ["crowds", compareCrowds], ...floods, ["dropped", dropPictures], ["memory", watchMemory]]) {
  if (only && only !== part) continue;
  // A server each, so that the memory of one part is not counted in the next.
  const address = `127.0.0.1:${await freePort()}`;
  await run(`http://${address}`, await startServer([binary, "--listen", address]));
}
