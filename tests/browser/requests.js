/** Playing by requests alone, which reaches a state far sooner than tapping does. The page must be on the site. */

import { Client, withCookiesOf } from "./client.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Record<string, string>} Form */
/** @typedef {{ address: string, link?: string, score: number }} Reached Where play ended, its link to send, and Bloom's score. */

export const TO_THE_END = 1000;

/**
 * Posts the form that holds the game's moves.
 * @param {Client} client
 * @param {Form} fields
 */
function move(client, fields) {
  const { tags } = client;
  // A page that asks who is there has no Roll, but its link takes the move.
  if (client.tagsWith("data-asks").length) return client.open(client.address, fields);
  const control = tags.findIndex(({ name, value }) => name === "move" && ["roll", "a1"].includes(value));
  const isForm = ({ tagName }) => tagName === "form";
  const [start, end] = [tags.slice(0, control).findLastIndex(isForm), tags.findIndex((tag, place) => place > control && isForm(tag))];
  const you = tags.slice(start, end < 0 ? undefined : end).find(({ name, type }) => name === "you" && type === "hidden");
  return client.open(tags[start].action ?? client.address, { ...(you && { you: you.value }), ...fields });
}

/**
 * @param {Client} client
 * @param {number} seed
 */
async function fillBox(client, seed) {
  const canRoll = () => !client.tagsWith("disabled").some(({ value }) => value === "roll");
  for (let rolls = 1 + (seed % 3); rolls > 0 && canRoll(); rolls--) {
    await move(client, { move: "roll", ...(client.tagsWith("data-face").length && { [`hold${1 + (seed % 5)}`]: "on" }) });
  }
  const [best] = client.tagsWith("data-offer").sort((a, b) => b["data-offer"] - a["data-offer"]);
  await move(client, { move: best.value, confirm: best.value });
}

/**
 * @param {Client} client
 * @param {number} seed
 */
function placePiece(client, seed) {
  const [{ "data-board": board, "data-piece": piece, "data-lie": lie }] = client.tagsWith("data-board");
  const step = lie === "down" ? 5 : 1;
  const hasRoom = (cell) => board[cell + step] === "." && (step === 5 || cell % 5 < 4);
  const cells = [...board].map((_, cell) => (cell + seed) % 25);
  const open = cells.filter((cell) => board[cell] === "." && (piece.length === 1 || hasRoom(cell)));
  const cell = open.find((cell) => [board[cell - 1], board[cell - 5]].includes(piece[0])) ?? open[0];
  return move(client, { move: cell === undefined ? "rotate" : "abcde"[cell % 5] + (1 + Math.floor(cell / 5)) });
}

/**
 * Posts `form`, if any, to `address`, and then plays until `turns` boxes are filled or pieces placed, or
 * the game stops. Players with different seeds choose differently.
 * @param {Client} client
 * @param {string} address
 * @param {Form} [form]
 * @returns {Promise<Reached>}
 */
export async function play(client, address, form, turns = 0, seed = 0) {
  client.address = new URL(address, client.address).href;
  await client.open(address, form);
  for (; turns > 0 && client.tagsWith("data-status")[0]?.["data-status"] === "playing"; turns--) {
    await (client.tagsWith("data-board").length ? placePiece : fillBox)(client, seed);
  }
  const first = (name) => client.tagsWith(name)[0]?.[name];
  return { address: client.address, link: first("data-share"), score: Number(first("data-score")) };
}

/**
 * Plays with the page's cookies.
 * @type {(page: Page, address: string, form?: Form, turns?: number, seed?: number) => Promise<Reached>}
 */
export const byRequests = (page, address, form, turns, seed) => withCookiesOf(page, (client) => play(client, address, form, turns, seed));

/**
 * Plays as someone else, who has no cookies.
 * @type {(page: Page, address: string, form?: Form, turns?: number, seed?: number) => Promise<Reached>}
 */
export const byStranger = (page, address, form, turns, seed) => play(new Client(page.url()), address, form, turns, seed);

/**
 * Plays turns of a game between friends, each from the link that the turn before it offered.
 * @param {Page} page
 * @param {string} link
 * @param {number} turns
 * @returns {Promise<string>} The link to the next turn.
 */
export async function passTurns(page, link, turns) {
  for (; turns > 0; turns--) ({ link } = await byStranger(page, link, undefined, 1));
  return link;
}

/**
 * Goes on with the Dice Five game that the page shows, and opens the page that this leads to. It takes
 * the box that is `pick` from the top, so that players' scores differ.
 * @param {Page} page
 * @param {number} turns
 * @param {number} pick
 */
export async function postTurns(page, turns, pick) {
  const address = await withCookiesOf(page, async (client) => {
    for (; turns > 0; turns--) {
      await client.open(client.address, { move: "roll" });
      const boxes = client.tagsWith("data-offer");
      const { value } = boxes[pick % boxes.length];
      await client.open(client.address, { move: value, confirm: value });
    }
    return client.address;
  });
  await page.goto(address);
}
