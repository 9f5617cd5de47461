/** The proxy examples of docs/hosting.md, run as they are printed. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Player, tagsWith } from "./player.js";
import { LOOPBACK, freePort } from "./ports.js";
import { peakMemory, startCaddy, startDicelink, startNginx, stop } from "./servers.js";

const PLAYERS = 5;
const GAMES_EACH = 20;
const MODES = ["practice", "computer&level=easy", "computer&level=medium", "computer&level=hard"];
const timeout = 180_000;

test("100 games through nginx end with the right score, though a replica is killed midway", { timeout }, async (t) => {
  const [doomed, survivor] = await Promise.all([startDicelink(t), startDicelink(t)]);
  const nginx = await startNginx(t, [doomed, survivor]);
  const players = Array.from({ length: PLAYERS }, () => new Player(nginx));
  let finished = 0;

  // Each player keeps one device, so its cookies grow until the pool of saved games is full.
  await Promise.all(
    players.map(async (player, index) => {
      for (let game = 0; game < GAMES_EACH; game += 1) {
        await player.playGame(`game=${MODES[(index + game) % MODES.length]}`);
        finished += 1;
        if (finished === (PLAYERS * GAMES_EACH) / 2) doomed.child.kill("SIGKILL");
      }
    }),
  );

  assert.equal(doomed.child.signalCode, "SIGKILL");
  assert.doesNotMatch(nginx.log(), /\/g\//);
  const requests = players.reduce((total, player) => total + player.requests, 0);
  t.diagnostic(`${finished} games, ${requests} requests; the survivor held ${peakMemory(survivor)}`);

  // With no public URL set, the proxy's headers are all that tells the server its own origin.
  const daily = await new Player(nginx).playGame("game=daily");
  const origin = `http://${LOOPBACK}:${nginx.port}`;
  assert.ok(tagsWith(daily, "data-share")[0]?.["data-share"]?.startsWith(`${origin}/g/`));
  assert.equal((await new Player(nginx).open("/new", "game=practice", { origin })).status, 200);
});

test("restarting one replica, and the other 2 s later, fails no request through nginx", { timeout }, async (t) => {
  const replicas = await Promise.all([startDicelink(t), startDicelink(t)]);
  const player = new Player(await startNginx(t, replicas));
  /** @type {(number | undefined)[]} */
  const statuses = [];
  // Enough requests for nginx to try each replica, with a method that it repeats only if told to.
  const play = async () => {
    for (let game = 0; game < 10; game += 1) statuses.push((await player.open("/new", "game=practice")).status);
  };

  for (const replica of replicas) {
    await Promise.all([play(), stop(replica)]);
    await play();
    await startDicelink(t, { port: replica.port });
    await sleep(2000);
    await play();
  }

  const failed = statuses.filter((status) => status !== 200);
  assert.equal(failed.length, 0, `${failed.length} of ${statuses.length} failed, with ${[...new Set(failed)]}`);
});

test("a game plays through Caddy under a path prefix, and an outage logs no link", { timeout }, async (t) => {
  const port = await freePort();
  const publicUrl = `http://${LOOPBACK}:${port}/dice`;
  const server = await startDicelink(t, { publicUrl });
  const caddy = await startCaddy(t, port, server);
  const player = new Player(caddy);

  assert.equal(tagsWith(await player.open("/dice"), "action")[0]?.action?.startsWith("/dice/"), true);
  const daily = await player.playGame("game=daily", "/dice");
  assert.ok(tagsWith(daily, "data-share")[0]?.["data-share"]?.startsWith(`${publicUrl}/g/`));

  await stop(server);
  assert.equal((await player.open(daily.path)).status, 502);
  await stop(caddy);
  assert.doesNotMatch(caddy.log(), /\/g\//);
});
