/**
 * Draws docs/images/thread.jpg: real messages, titles and pictures, in a mock-up of a chat app.
 * It needs a build of the server and a colour emoji font.
 */

import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/chromium.js";
import { startServer } from "../tests/browser/fixtures.js";

/** Chats of senders and tokens, which were played under the tests' secret. */
const CHATS = {
  Ben: [
    ["Ana", "ITEV8H7TEYnHpuoV5vSekMucMQLQoNFyWCwx0fAi5iQRtHmlDdpsz8wP4AsIU4onbiXtm"],
    ["Ben", "1EGhsYAgqi7fVeMaWOTGKFSboY8Tjs0wgL2RO6uQSNNXuEKwjutjKAxYJplwIKwIGjvNxPJ"],
  ],
  Family: [
    ["Ana", "Qj9SpOJ7UdSqRCuvtmMhUgQkwa1OZa56QBmQtVedwQo0hhPnyMLCW3xlMnp0FCpZ89pgclPdSQllGiHiI"],
    ["Ben", "3Np61I1QoiUrnsdmc0LouOQhYwYAjgNrZysSsaK224RNTCNuAPy2DcW28PhvPg55S1jo1cATvdD2CeEeab5UbCtuJ46oH1hUPqpS7pT"],
  ],
};
const PHONE_OWNER = "Ana";
const HOST = "dice.example.com";

const STYLES = `
  * { margin: 0; box-sizing: border-box }
  body { padding: 20px; background: #e9e6df; color: #1c1c1e; font: 15px/1.3 system-ui, sans-serif }
  main { display: grid; grid: auto / 1fr 1fr; gap: 20px }
  section { display: flex; flex-direction: column; gap: 14px; padding: 14px; border-radius: 22px; background: #fff }
  h2 { padding-bottom: 10px; border-bottom: 1px solid #ddd; font-size: 16px; text-align: center }
  article { width: 356px; overflow: hidden; border-radius: 18px; background: #eeeef0 }
  .own { align-self: end; background: #dcf3d0 }
  img { display: block; width: 100% }
  h3 { padding: 8px 12px; background: #0000000d; font-size: 13px }
  p { padding: 8px 12px 0; white-space: pre-line }
  u { display: block; overflow: hidden; padding: 0 12px 10px; color: #0b5c8f; white-space: nowrap; text-overflow: ellipsis }
  footer { padding-top: 14px; color: #55504a; text-align: center }`;

const escaped = (/** @type {string} */ text) => text.replace(/[&<]/g, (c) => `&#${c.charCodeAt(0)};`);

/**
 * Opens a link as the player who sends it on, and then what they send as a chat app's crawler does.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} origin
 * @param {string[]} sent The sender and the token.
 * @returns {Promise<string>} HTML.
 */
async function bubble(browser, origin, [sender, token]) {
  const [player, crawler] = [await browser.newPage(), await browser.newPage()];
  await player.goto(`${origin}/g/${token}/send`);
  for (const row of await player.locator(`[data-id][data-name="${sender}"]`).all()) {
    await player.request.post(player.url(), { form: { move: "claim", result: await row.getAttribute("data-id") } });
    await player.reload();
  }
  const text = await player.getAttribute("[data-text]", "data-text");
  const link = await player.getAttribute("[data-share]", "data-share");
  await crawler.goto(link);
  const preview = (/** @type {string} */ name) => crawler.getAttribute(`[property="og:${name}"]`, "content");
  return `<article class="${sender === PHONE_OWNER ? "own" : ""}">
    <img src="${await preview("image")}"><h3>${escaped(await preview("title"))}</h3>
    <p>${escaped(text.replace(link, ""))}</p><u>${link.replace(origin, `https://${HOST}`)}</u></article>`;
}

const server = await startServer();
const browser = await chromium.launch(launchOptions);
try {
  let chats = "";
  for (const [name, messages] of Object.entries(CHATS)) {
    chats += `<section><h2>${name}</h2>`;
    for (const sent of messages) chats += await bubble(browser, `http://127.0.0.1:${server.port}`, sent);
    chats += "</section>";
  }
  const page = await browser.newPage({ viewport: { width: 960, height: 400 } });
  await page.setContent(`<style>${STYLES}</style><main>${chats}</main>
    <footer><b>A mock-up.</b> The messages, titles and pictures are real; the chat app around them is drawn.</footer>`);
  await page.screenshot({ path: "docs/images/thread.jpg", quality: 80, fullPage: true });
} finally {
  await browser.close();
  server.stop();
}
