/** A daily's scores, and a week's, when many have played. */

import { Member } from "./chat.js";
import { expect, test } from "./fixtures.js";
import { textFaults } from "./layout.js";
import { press } from "./play.js";
import { TO_THE_END, byRequests, byStranger } from "./requests.js";
import { enterSite } from "./scripted.js";

const NAMES = ["Ana", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus"];

/** Ends today's Daily Bloom at once, has some strangers do better, and gives the addresses of both. */
async function beLast(page, strangers) {
  await enterSite(page);
  const round = await byRequests(page, "/new", { game: "bloom-daily" });
  const own = await byRequests(page, round.address, { move: "end" });
  let { link } = own;
  // On some days, some ways of playing score nothing.
  let seed = 0;
  while (!(await byStranger(page, link, { move: "accept" }, TO_THE_END, seed)).score) expect(++seed).toBeLessThan(25);
  for (const you of NAMES.slice(0, strangers)) ({ link } = await byStranger(page, link, { move: "accept", you }, TO_THE_END, seed));
  return { own: own.address, reply: link };
}

async function openInAnotherTab(page, link) {
  await (await page.context().newPage()).goto(link);
  await page.bringToFront();
  // A browser with no window hides no tab.
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

test("scores left open in a tab take in a reply that was opened in another", async ({ page }) => {
  const { own, reply } = await beLast(page, 1);
  await page.goto(own);
  await openInAnotherTab(page, reply);
  await expect(page.locator("[data-result]")).toHaveCount(2);
});

test("so does the link that a result sends to a group", async ({ page }) => {
  await enterSite(page);
  const [ana, ben] = [new Member("Ana", page), new Member("Ben", page, { hasCookies: false })];
  const family = await ana.start("Family");
  await page.goto((await ana.playDaily()).address);
  const before = family.link;
  await ben.join(family);
  await openInAnotherTab(page, family.link);
  await expect(page.locator("[data-group]")).not.toHaveAttribute("data-share", before);
});

test("the last of eight sees their own row without scrolling, and no word of the week breaks", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 375, height: 548 });
  const { own, reply } = await beLast(page, 7);
  await page.goto(reply);
  await page.getByRole("link", { name: /Make these players a group/ }).press("Enter");
  await page.fill("[name=name]", "Club");
  await page.fill("[name=you]", "Hal");
  await press(page, ".big");
  const group = page.url();
  for (const address of [reply, own, group]) {
    await page.goto(address);
    await expect(page.locator("[data-result]").last()).toHaveAttribute("data-own");
    await expect(page.locator("[data-result][data-own]")).toBeInViewport({ ratio: 0.95 });
  }

  const brokenWords = () => {
    const [walker, broken] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    for (let text; (text = walker.nextNode()); ) {
      if (text.parentElement.closest(".sr, .link") || getComputedStyle(text.parentElement).hyphens === "auto") continue;
      for (const { 0: word, index } of text.data.matchAll(/[\p{Script=Latin}\p{Script=Arabic}]{2,}/gu)) {
        const range = document.createRange();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1) broken.push(word);
      }
    }
    return broken;
  };
  await page.setViewportSize({ width: 320, height: 568 });
  await byRequests(page, "/new", { game: "daily" }, 1);
  for (const lang of ["en", "es", "fr", "de", "nl", "pt-BR", "ja", "ar"]) {
    await byRequests(page, "/settings", { lang });
    for (const address of [group, "/rivals"]) {
      await page.goto(address);
      expect.soft([...(await page.evaluate(brokenWords)), ...(await page.evaluate(textFaults))], `${address} in ${lang}`).toEqual([]);
    }
  }
});
