/** Prints what pages cost in compressed bytes, alone and with an empty cache. Usage: node benches/weights.js BINARY */

import { once } from "node:events";
import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import { startServer } from "../tests/browser/fixtures.js";
import { goldenPath } from "../tests/browser/golden.js";
import { LOOPBACK } from "../tests/hosting/ports.js";

const server = await startServer(process.argv[2]);
const site = `http://${LOOPBACK}:${server.port}`;

/** @param {string} path */
async function weigh(path) {
  const [response] = await once(get(site + path, { headers: { "accept-encoding": "gzip" } }), "response");
  if (response.statusCode !== 200) throw new Error(`${path}: ${response.statusCode}`);
  return (await buffer(response)).length;
}

/** @param {string} path @param {string} body */
const after = async (path, body) => (await fetch(site + path, { method: "POST", body, redirect: "manual" })).headers.get("location");

/** @param {string} path */
async function row(path) {
  const html = await (await fetch(site + path)).text();
  const assets = async (ending) => {
    const paths = html.match(new RegExp(`/assets/[\\w.-]+\\.${ending}(?=")`, "g")) ?? [];
    return (await Promise.all(paths.map(weigh))).reduce((sum, bytes) => sum + bytes, 0);
  };
  const parts = { page: await weigh(path), styles: await assets("css"), scripts: await assets("js"), icon: await assets("svg") };
  return { ...parts, "in all": Object.values(parts).reduce((sum, bytes) => sum + bytes) };
}

/** A group that these people have joined, one after another. @param {string[]} names */
async function groupOf([founder, ...others]) {
  let path = await after("/groups", `name=Family&you=${founder}`);
  for (const name of others) path = await after(path, `move=join&you=${name}`);
  return path;
}

const rows = {};
for (const [name, path] of Object.entries({
  "Dice Five, first screen": await after("/new", "game=practice"),
  "Dice Bloom, first screen": await after("/new", "game=bloom"),
  "a friend game's tenth turn": await after(goldenPath("friend"), "move=roll"),
  "a game of six, under way": goldenPath("version 2: six friends"),
  "against the computer": await after(goldenPath("computer"), "move=roll"),
  "Dice Bloom, under way": goldenPath("bloom"),
  "a friend game's result": goldenPath("friend, finished"),
  "a daily's result": goldenPath("daily, finished"),
  "the invitation to a group of five": await groupOf(["Ana", "Ben", "Gran", "Tom", "Mia"]),
  home: "/",
})) {
  rows[name] = await row(path);
}
server.stop();
console.table(rows);
