/** Groups and their chats, played by requests. A chat holds nothing but the latest link that was sent to it. */

import { Client, withCookiesOf } from "./client.js";
import { TO_THE_END, play } from "./requests.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ name: string, link: string }} Chat */
/** @typedef {{ seed?: number, game?: string, guest?: string, sends?: boolean }} Options */

/** @type {(client: Client, name: string) => string} */
const keyOf = (client, name) => client.tagsWith("data-member").find((tag) => tag["data-name"] === name)["data-member"];

/** Someone with a cookie jar: that of a page, or none at all. */
export class Member {
  /**
   * @param {string} name
   * @param {Page} page It must be on the site.
   */
  constructor(name, page, { hasCookies = true } = {}) {
    this.name = name;
    this.page = page;
    this.hasCookies = hasCookies;
    /** @type {Chat[]} */
    this.chats = [];
  }

  /** @type {<T>(use: (client: Client) => Promise<T>) => Promise<T>} */
  #browse(use) {
    return this.hasCookies ? withCookiesOf(this.page, use) : use(new Client(this.page.url()));
  }

  /**
   * Starts a group, and a chat with its link.
   * @param {string} name
   * @returns {Promise<Chat>}
   */
  async start(name) {
    const { link } = await this.#browse((client) => play(client, "/groups", { name, you: this.name }));
    this.chats.push({ name, link });
    return this.chats.at(-1);
  }

  /**
   * Joins, or adds a guest, and sends the link.
   * @param {Chat} chat
   * @param {string} [guest]
   */
  async join(chat, guest) {
    const form = { move: "join", you: guest ?? this.name, ...(guest && { guest: "on" }) };
    chat.link = (await this.#browse((client) => play(client, chat.link, form))).link;
    if (!guest) this.chats.push(chat);
  }

  /** Opens the latest link of each chat. */
  catchUp() {
    return this.#browse(async (client) => {
      for (const { link } of this.chats) await client.open(link);
    });
  }

  /**
   * Opens each chat's link, plays today's daily from the first group's, and sends the result to every group that it counts in.
   * @param {Options} options
   * @returns {Promise<{ address: string, score: number }>} The result.
   */
  playDaily({ seed = 0, game = "five", guest, sends = true } = {}) {
    return this.#browse(async (client) => {
      for (const { link } of this.chats.toReversed()) await client.open(link);
      const form = { move: "play", game, member: keyOf(client, guest ?? this.name) };
      const { address } = await play(client, client.address, form, TO_THE_END, seed);
      const [{ "data-result": score }] = client.tagsWith("data-result").filter((row) => "data-own" in row);
      if (sends) await this.#send(client);
      return { address, score: Number(score) };
    });
  }

  /** @param {Client} client At a result. */
  async #send(client) {
    for (const chat of this.chats) {
      chat.link = client.tags.find((tag) => tag["data-group"] === chat.name)?.["data-share"] ?? chat.link;
    }
    for (const { action } of client.tagsWith("data-until-sent")) await client.open(action, { move: "sent" });
  }
}
