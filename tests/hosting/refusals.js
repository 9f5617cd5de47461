/** Every refusal, over and over, against a server whose memory is capped. */

import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import { test } from "node:test";
import { Player } from "./player.js";
import { LOOPBACK } from "./ports.js";
import { SECRET, peakMemory, startDicelink } from "./servers.js";

const REPEATS = 100;
const timeout = 120_000;

/**
 * The path of a link with an empty body, signed as docs/links.md describes.
 * @param {string} secret
 * @param {number} version
 * @returns {string}
 */
function signedLink(secret, version) {
  const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  const key = createHmac("sha256", secret).update("dicelink link").digest();
  const tag = createHmac("sha256", key).update(Buffer.of(version)).digest("hex").slice(0, 32);
  let token = "";
  for (let rest = BigInt(`0x${version.toString(16)}${tag}`); rest > 0n; rest /= 62n) token = digits[Number(rest % 62n)] + token;
  return `/g/${token}`;
}

/**
 * @param {Player} player
 * @param {string} game
 * @param {string[]} moves
 * @returns {Promise<string>} The game's path after these moves.
 */
async function reach(player, game, ...moves) {
  let page = await player.submit("/new", `game=${game}`);
  for (const move of moves) page = await player.submit(page.path, `move=${move}`);
  return page.path.replace(/\/send$/, "");
}

/**
 * @param {import("./player.js").Page} page
 * @returns {string | undefined}
 */
const headingOf = ({ html }) => /<h1.*?<\/h1>/s.exec(html)?.[0];

test("every refusal is a page that changes nothing, under a memory cap", { timeout }, async (t) => {
  const server = await startDicelink(t);
  const player = new Player(server);
  const rolled = await reach(player, "practice", "roll");
  const over = (await player.playGame("game=practice")).path;
  const allHeld = "move=roll&hold1=on&hold2=on&hold3=on&hold4=on&hold5=on";
  const altered = rolled.slice(0, -1) + (rolled.endsWith("a") ? "b" : "a");
  const [foreign, newer] = [signedLink("another secret", 1), signedLink(SECRET, 200)];

  /** @type {[string, number, string, string?, Record<string, string>?][]} */
  const refusals = [
    ["a fourth roll", 422, await reach(player, "practice", "roll", "roll", "roll"), "move=roll"],
    ["all five held", 422, rolled, allHeld],
    ["a filled box", 422, await reach(player, "practice", "roll", "chance", "roll"), "move=chance"],
    ["no fit", 422, await reach(player, "bloom", "c3"), "move=c3"],
    ["a move after the end", 422, over, "move=roll"],
    ["the other seat's turn", 422, await reach(player, "friend", "roll", "chance"), "move=roll"],
    ["a senseless move", 422, rolled, "move=%FF&move="],
    ["a senseless new game", 422, "/new", "game=chess"],
    ["a link cut short", 400, rolled.slice(0, -5)],
    ["an altered link", 400, altered],
    ["another server's link", 400, foreign],
    ["a newer version's link", 400, newer],
    ["an early review", 409, `${rolled}/review`],
    ["a token of 2,048 characters that is not ours", 400, `/g/${"a".repeat(2048)}`],
    ["a token of 2,049 characters", 414, `/g/${"a".repeat(2049)}`],
    ["a token of 25,000 characters", 414, `/g/${"a".repeat(25_000)}`],
    ["a form of 4,097 bytes", 413, rolled, "move=roll&x=".padEnd(4097, "a")],
    ["a chunked form of 4,097 bytes", 413, rolled, "a".repeat(4097), { "transfer-encoding": "chunked" }],
    ["a cross-site form", 403, rolled, "move=roll", { "sec-fetch-site": "cross-site" }],
    ["a form from another origin", 403, rolled, "move=roll", { origin: "https://elsewhere.example" }],
  ];
  await Promise.all(
    refusals.map(async ([what, status, path, form, headers]) => {
      for (let repeat = 0; repeat < REPEATS; repeat += 1) {
        const page = await player.open(path, form, { connection: "close", ...headers });
        assert.deepEqual([page.status, page.setsCookie, page.html.includes("<main")], [status, false, true], what);
      }
    }),
  );

  // Both are a 400, and only the page shows that the signature was good.
  assert.notEqual(headingOf(await player.open(newer)), headingOf(await player.open(foreign)));
  assert.equal((await player.open(rolled)).path, rolled);
  t.diagnostic(`${refusals.length} refusals, ${REPEATS} times each; the server held ${peakMemory(server)}`);
});

test("a form or a header larger than the memory cap is not kept", { timeout }, async (t) => {
  const server = await startDicelink(t);
  const mebibyte = Buffer.alloc(2 ** 20, "a");
  const mebibytes = 512;
  for (const head of [
    `POST /new HTTP/1.1\r\nHost: a\r\nContent-Length: ${mebibytes * mebibyte.length}\r\n\r\n`,
    `POST /new HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n${(mebibytes * mebibyte.length).toString(16)}\r\n`,
    "GET / HTTP/1.1\r\nHost: a\r\nCookie: ",
  ]) {
    const socket = connect(server.port, LOOPBACK).resume();
    socket.write(head);
    for (let sent = 0; sent < mebibytes; sent += 1) socket.write(mebibyte);
    // The server may hang up in mid-flow, which is an error to the sender.
    await once(socket.end(), "close").catch(() => null);
  }
  await new Player(server).playGame("game=practice");
  t.diagnostic(`the server held ${peakMemory(server)}`);
});
