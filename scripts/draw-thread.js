/**
 * Draws docs/images/thread.jpg: real messages, titles and pictures, in a mock-up of a chat app.
 * It needs a build of the server, libfaketime and a colour emoji font.
 */

import { byRequests } from "../tests/browser/requests.js";
import { playFiveWeeks, withPhones } from "./season.js";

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
 * Takes what a member's page would send, and opens its link as a chat app's crawler does.
 * @param {import("@playwright/test").Page} crawler
 * @param {import("../tests/browser/chat.js").Member} sender
 * @param {string} address
 * @returns {Promise<string>} HTML.
 */
async function bubble(crawler, { name, page }, address) {
  await page.goto(address);
  const text = await page.getAttribute("[data-text]", "data-text");
  const link = await page.getAttribute("[data-share]", "data-share");
  await crawler.goto(link);
  const preview = (/** @type {string} */ name) => crawler.getAttribute(`[property="og:${name}"]`, "content");
  const title = await preview("title");
  const picture = await (await crawler.goto(await preview("image"))).body();
  return `<article class="${name === PHONE_OWNER ? "own" : ""}">
    <img src="data:image/png;base64,${picture.toString("base64")}"><h3>${escaped(title)}</h3>
    <p>${escaped(text.replace(link, ""))}</p><u>${link.replace(new URL(link).origin, `https://${HOST}`)}</u></article>`;
}

await withPhones(async (newPhone, turnTo) => {
  const { members, family, playDay } = await playFiveWeeks(newPhone, turnTo);
  const [ana, ben] = members;
  const page = await newPhone();
  const chats = { Family: "", Ben: "" };
  for (const weekday of [0, 1]) await playDay(6, weekday);
  for (const member of [ben, ana]) {
    await playDay(6, 2, [member]);
    chats.Family += await bubble(page, member, family.link);
  }
  let turn = await byRequests(ana.page, "/new", { game: "friend", you: "Ana", friend: "Ben" }, 1);
  for (const member of [ben, ana]) {
    turn = await byRequests(member.page, turn.link, undefined, 1);
    chats.Ben += await bubble(page, member, turn.address);
  }

  const sections = Object.entries(chats).map(([name, bubbles]) => `<section><h2>${name}</h2>${bubbles}</section>`);
  await page.goto("about:blank");
  await page.setViewportSize({ width: 960, height: 400 });
  await page.setContent(`<style>${STYLES}</style><main>${sections.join("")}</main>
    <footer><b>A mock-up.</b> The messages, titles and pictures are real; the chat app around them is drawn.</footer>`);
  await page.screenshot({ path: "docs/images/thread.jpg", quality: 80, fullPage: true });
});
