/** A player with cookies and a kept-alive connection. It never repeats a request that failed. */

import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { Scorecard } from "./scorecard.js";
import { LOOPBACK } from "./ports.js";

/** @typedef {{ status: number | undefined, path: string, html: string, setsCookie: boolean }} Page */
/** @typedef {{ name: string, certificate: string }} Tls The host name to ask for, and the one certificate to trust. */

const TURNS = 13;

/**
 * The attributes of each tag that has this one.
 * @param {Page} page
 * @param {string} attribute
 * @returns {Record<string, string>[]}
 */
export function tagsWith({ html }, attribute) {
  const wanted = new RegExp(`\\s${attribute}="`);
  const tags = (html.match(/<\w[^>]*>/g) ?? []).filter((tag) => wanted.test(tag));
  const pairs = tags.map((tag) => [...tag.matchAll(/([\w-]+)="([^"]*)"/g)]);
  return pairs.map((found) => Object.fromEntries(found.map(([, name, value]) => [name, value])));
}

export class Player {
  #agent;
  /** @type {Map<string, string>} */
  #cookies = new Map();
  requests = 0;

  /** @param {{ port: number, tls?: Tls }} server */
  constructor({ port, tls }) {
    this.port = port;
    this.tls = tls;
    this.#agent = tls ? new https.Agent({ keepAlive: true, ca: tls.certificate }) : new http.Agent({ keepAlive: true });
  }

  /**
   * Makes one request, and gives its answer as soon as that has begun.
   * @param {string} path
   * @param {string} [form]
   * @param {Record<string, string>} [extraHeaders]
   * @returns {Promise<http.IncomingMessage>}
   */
  async ask(path, form, extraHeaders) {
    const cookie = [...this.#cookies].map((pair) => pair.join("=")).join("; ");
    const host = this.tls?.name ?? `${LOOPBACK}:${this.port}`;
    const headers = { host, cookie, "content-type": "application/x-www-form-urlencoded", ...extraHeaders };
    const method = form === undefined ? "GET" : "POST";
    const options = { host: LOOPBACK, port: this.port, agent: this.#agent, method, path, headers };
    const [response] = await once((this.tls ? https : http).request(options).end(form), "response");
    return response;
  }

  /**
   * Gets a page or posts a form, and follows redirects.
   * @param {string} path
   * @param {string} [form]
   * @param {Record<string, string>} [extraHeaders]
   * @returns {Promise<Page>}
   */
  async open(path, form, extraHeaders) {
    const response = await this.ask(path, form, extraHeaders);
    const html = await text(response);
    this.requests += 1;

    const { location, "set-cookie": cookies = [] } = response.headers;
    for (const [name = "", value] of cookies.map((line) => line.split(/[=;]/))) {
      if (value) this.#cookies.set(name, value);
      else this.#cookies.delete(name);
    }
    if (location) return this.open(location.replace(/^https?:\/\/[^/]+/, ""));
    return { status: response.statusCode, path, html, setsCookie: cookies.length > 0 };
  }

  /**
   * @param {string} path
   * @param {string} form
   * @returns {Promise<Page>}
   */
  async submit(path, form) {
    const page = await this.open(path, form);
    assert.equal(page.status, 200, `${form} led to ${page.path}`);
    return page;
  }

  /**
   * Plays a game to its end, and checks the final score against the dice that it was shown.
   * @param {string} form What starts the game.
   * @param {string} [prefix]
   * @returns {Promise<Page>}
   */
  async playGame(form, prefix = "") {
    const card = new Scorecard();
    let page = await this.submit(`${prefix}/new`, form);
    for (let turn = 0; turn < TURNS; turn += 1) {
      /** @type {number[]} */
      let dice = [];
      for (let roll = 0; roll < 3 && new Set(dice).size !== 1; roll += 1) {
        page = await this.submit(page.path, `move=roll${holdCommonest(dice)}`);
        dice = tagsWith(page, "data-face").map((die) => Number(die["data-face"]));
      }
      const box = bestBox(page);
      card.fill(box, dice);
      page = await this.submit(page.path, `move=${box}&confirm=${box}`);
    }
    assert.equal(tagsWith(page, "data-status")[0]?.["data-status"], "over");
    const total = tagsWith(page, "data-total").find((tag) => tag["data-seat"] === "0")?.["data-total"];
    assert.equal(Number(total), card.total, page.path);
    return page;
  }
}

/**
 * @param {number[]} dice
 * @returns {string} Form fields.
 */
function holdCommonest(dice) {
  const count = (/** @type {number} */ face) => dice.filter((die) => die === face).length;
  const [commonest] = [...dice].sort((a, b) => count(b) - count(a) || b - a);
  return dice.map((die, place) => (die === commonest ? `&hold${place + 1}=on` : "")).join("");
}

/**
 * @param {Page} page
 * @returns {string}
 */
function bestBox(page) {
  const [best] = tagsWith(page, "data-offer").sort((a, b) => Number(b["data-offer"]) - Number(a["data-offer"]));
  assert.ok(best?.value, `no box is on offer at ${page.path}`);
  return best.value;
}
