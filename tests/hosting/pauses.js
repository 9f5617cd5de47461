/**
 * Players who think between moves, so that the proxy's connections sit idle. It takes two minutes, and is
 * no part of check.js: `node tests/hosting/pauses.js path/to/dicelink`. DICELINK_IDLE_SECONDS is passed
 * on, and at 5 it shows what a time-out below the proxy's does.
 */

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PROXIES, startProxy } from "./deployed.js";
import { Player } from "./player.js";
import { startDicelink } from "./servers.js";

const [PLAYERS, ROUNDS] = [40, 24];
const settings = { DICELINK_IDLE_SECONDS: process.env.DICELINK_IDLE_SECONDS ?? "" };
const SETUPS = [
  ...PROXIES.map((name) => ({ title: name, name, without: [] })),
  { title: "traefik with its defaults", name: "traefik", without: ["middlewares: [dicelink-retry]", "serversTransport: dicelink"] },
];

describe(`none of ${PLAYERS * ROUNDS} moves fails after a pause of about 5 s`, { concurrency: true }, () => {
  for (const { title, name, without } of SETUPS) {
    test(title, async (t) => {
      const replicas = await Promise.all([startDicelink(t, { settings }), startDicelink(t, { settings })]);
      const proxy = await startProxy(t, name, { prefix: "", replicas, without });
      const { path } = await new Player(proxy).submit("/new", "game=practice");
      const statuses = [];
      for (let round = 0; round < ROUNDS; round += 1) {
        // A new device has no saved game, so each of these makes the same first roll.
        const moves = Array.from({ length: PLAYERS }, () => new Player(proxy).open(path, "move=roll", { connection: "close" }));
        statuses.push(...(await Promise.all(moves)).map(({ status }) => status));
        await sleep(4500 + (500 * round) / ROUNDS);
      }
      const failed = statuses.filter((status) => status !== 200);
      assert.equal(failed.length, 0, `${failed.length} failed, with ${[...new Set(failed)]}`);
    });
  }
});
