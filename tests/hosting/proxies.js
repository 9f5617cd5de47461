/** Replicas behind each proxy of deploy/, with TLS. A player never repeats a request, so one that fails ends the test. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PROXIES, PUBLIC_NAME, SECOND_NAME, startProxy } from "./deployed.js";
import { Player, tagsWith } from "./player.js";
import { LOOPBACK } from "./ports.js";
import { peakMemory, startDicelink, stop } from "./servers.js";

/** @typedef {import("./servers.js").Server} Server */
/** @typedef {import("./deployed.js").Proxy} Proxy */

const PLAYERS = 5;
const MODES = ["practice", "computer&level=easy", "computer&level=medium", "computer&level=hard"];
/** More than a proxy buffers, so that some of it reaches the player. */
const HALF_PAGE = Buffer.alloc(2 ** 18);
const timeout = 180_000;

/**
 * @param {import("node:test").TestContext} t
 * @param {string} name
 * @param {{ prefix?: string, count?: number }} [options] Without a prefix the replicas are given no public URL either.
 */
async function deploy(t, name, { prefix = "", count = 2 } = {}) {
  const home = `https://${PUBLIC_NAME}${prefix}`;
  const settings = { DICELINK_PUBLIC_URL: prefix && home };
  const replicas = await Promise.all(Array.from({ length: count }, () => startDicelink(t, { settings })));
  return { home, replicas, proxy: await startProxy(t, name, { prefix, replicas }) };
}

/**
 * Follows the redirects from an address, for as long as they stay with the proxy.
 * @param {Proxy} proxy
 * @param {string} address
 * @param {string} [form]
 * @returns {Promise<string>} The first address whose answer is not a lasting redirect that keeps the request as it is.
 */
async function destination(proxy, address, form) {
  const { protocol, host, pathname, search } = new URL(address);
  assert.ok([PUBLIC_NAME, SECOND_NAME].includes(host), address);
  const server = protocol === "https:" ? { ...proxy, tls: { ...proxy.tls, name: host } } : { port: proxy.plainPort };
  const { statusCode, headers } = (await new Player(server).ask(pathname + search, form, { host, connection: "close" })).resume();
  const isMoved = statusCode === 308 || (statusCode === 301 && form === undefined);
  return isMoved ? destination(proxy, String(headers.location), form) : address;
}

/**
 * Puts a server that never finishes a page in a stopped replica's place. A player leaves in the middle of
 * one page, and the server breaks off another.
 * @param {Proxy} proxy
 * @param {Server} replica
 * @param {string} path
 */
async function breakOffPages(proxy, replica, path) {
  /** @type {import("node:http").ServerResponse[]} */
  const pages = [];
  const standIn = createServer((_, page) => {
    pages.push(page);
    page.writeHead(200, { "content-length": 2 * HALF_PAGE.length }).write(HALF_PAGE);
  });
  try {
    await once(standIn.listen(replica.port, LOOPBACK), "listening");
    (await new Player(proxy).ask(path)).destroy();
    await once(pages[0], "close");

    const answer = await new Player(proxy).ask(path);
    pages[1].destroy();
    await assert.rejects(once(answer.resume(), "end"), { code: "ECONNRESET" });
  } finally {
    standIn.close().closeAllConnections();
  }
}

/** @param {Proxy} proxy It has stopped, so that its log is complete. */
function assertNoPlayerIsLogged(proxy) {
  assert.doesNotMatch(proxy.log(), /\/g\//);
  // What Caddy's handlers tell about a request depends on timing and on its version, so they must say nothing.
  assert.doesNotMatch(proxy.log(), /http\.handlers/);
  // Players are on loopback too, so only a port tells them from the proxy's own addresses.
  const others = proxy.log().replace(new RegExp(`${LOOPBACK}:(${proxy.port}|${proxy.plainPort})\\b`, "g"), "");
  assert.ok(!others.includes(LOOPBACK), others);
}

/**
 * Has players play without a pause while something happens. Each keeps one device, so its cookies grow.
 * @param {Proxy} proxy
 * @param {(moreGames: (count: number) => Promise<void>) => Promise<void>} events
 * @returns {Promise<string>} What was played.
 */
async function playThrough(proxy, events) {
  const players = Array.from({ length: PLAYERS }, () => new Player(proxy));
  let [finished, isOver] = [0, false];
  const play = async (/** @type {Player} */ player) => {
    while (!isOver) {
      await player.playGame(`game=${MODES[finished % MODES.length]}`);
      finished += 1;
    }
  };
  const moreGames = async (/** @type {number} */ count) => {
    for (const goal = finished + count; finished < goal && !isOver; ) await sleep(20);
  };
  const jobs = [events(moreGames), ...players.map(play)].map((job) => job.finally(() => (isOver = true)));
  // Even after a failure, the events must have started their last server before the test ends.
  await Promise.allSettled(jobs);
  await Promise.all(jobs);
  return `${finished} games, ${players.reduce((total, player) => total + player.requests, 0)} requests`;
}

describe("behind a proxy", { concurrency: true }, () => {
  for (const name of PROXIES) {
    test(`${name}: restarting one replica after the other fails no move`, { timeout }, async (t) => {
      const { replicas, proxy } = await deploy(t, name);
      const played = await playThrough(proxy, async (moreGames) => {
        await moreGames(PLAYERS);
        for (const replica of replicas) {
          await stop(replica);
          await moreGames(1);
          await startDicelink(t, { port: replica.port });
          await moreGames(PLAYERS);
        }
      });
      t.diagnostic(played);
    });

    for (const prefix of ["", "/dice"]) {
      test(`${name}: every way to ${prefix}/ leads to the public address, and no failure logs a player`, { timeout }, async (t) => {
        const { home, replicas: [replica], proxy } = await deploy(t, name, { prefix, count: 1 });
        const player = new Player(proxy);
        const daily = await player.playGame("game=daily", prefix);
        assert.ok(tagsWith(daily, "data-share")[0]?.["data-share"]?.startsWith(`${home}/g/`));
        const fromOwnPage = { origin: new URL(home).origin };
        assert.equal((await player.open(`${prefix}/new`, "game=practice", fromOwnPage)).status, 200);
        assert.equal((await player.open(`${prefix}/new`, "a".repeat(5000))).status, 413);
        assert.ok(tagsWith(await player.open(prefix || "/"), "action")[0]?.action?.startsWith(`${prefix}/`));

        const [cookie] = (await new Player(proxy).ask(`${prefix}/new`, "game=practice")).resume().headers["set-cookie"] ?? [];
        assert.match(cookie, /; Secure/);
        const link = `${daily.path}?a=%2F`;
        for (const origin of [`http://${PUBLIC_NAME}`, `http://${SECOND_NAME}`, `https://${SECOND_NAME}`]) {
          for (const form of [undefined, "move=roll"]) {
            assert.equal(await destination(proxy, origin + link, form), `https://${PUBLIC_NAME}${link}`);
          }
        }

        await stop(replica);
        assert.equal((await player.open(daily.path)).status, 502);
        await breakOffPages(proxy, replica, daily.path);
        await stop(proxy);
        assertNoPlayerIsLogged(proxy);
      });
    }
  }

  test("nginx: 100 games end with the right score, though a replica is killed midway", { timeout }, async (t) => {
    const { replicas, proxy } = await deploy(t, "nginx");
    const [doomed, survivor] = replicas;
    const played = await playThrough(proxy, async (moreGames) => {
      await moreGames(50);
      doomed.child.kill("SIGKILL");
      await moreGames(50);
    });
    assert.equal(doomed.child.signalCode, "SIGKILL");
    await stop(proxy);
    assertNoPlayerIsLogged(proxy);
    t.diagnostic(`${played}; the survivor held ${peakMemory(survivor)}`);
  });
});
