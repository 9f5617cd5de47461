/** What the home page and results lead with. */

import { Member } from "./chat.js";
import { expect, test } from "./fixtures.js";
import { goldenPath } from "./golden.js";
import { click, press } from "./play.js";
import { TO_THE_END, byRequests, byStranger } from "./requests.js";
import { enterSite } from "./scripted.js";

test.use({ viewport: { width: 375, height: 548 } });
test.beforeEach(({ page }) => enterSite(page, "/"));

const goldControl = (page) => page.locator(":is(a, button, summary):is(.big, :has(.big)):visible");

test("home's gold button is a waiting game, else an unplayed daily, else friends", async ({ page }) => {
  for (const game of ["daily", "bloom-daily"]) {
    await expect(goldControl(page)).toHaveAttribute("value", game);
    await byRequests(page, "/new", { game }, TO_THE_END);
    await page.reload();
  }
  await expect(goldControl(page)).toContainText("Play with friends");
  await byRequests(page, "/new", { game: "bloom" }, 1);
  await page.reload();
  await expect(goldControl(page)).toContainText("Dice Bloom, Straight rows");
});

test("home puts a friend's turn before a newer game alone, and a sent one last", async ({ page }) => {
  const { link } = await byRequests(page, "/new", { game: "friend", you: "Ana", friend: "Sam" }, 1);
  await byRequests(page, (await byStranger(page, link, undefined, 1)).link);
  await byRequests(page, "/new", { game: "computer", level: "easy" }, 1);
  const toLee = await byRequests(page, "/new", { game: "friend", you: "Ana", friend: "Lee" }, 1);
  await byRequests(page, toLee.link, { move: "sent" });
  await page.reload();
  await expect(page.locator(".games b, #today h2")).toHaveText([
    /^Ana:\s\d+, Sam:\s\d+$/,
    /^You:\s\d+, Computer:\s\d+$/,
    /^Today/,
    /^Ana:\s\d+, Lee:\s0$/,
  ]);
});

test("home's first screen holds what waits, both dailies and the way to play with friends, and no form", async ({ page }) => {
  for (const friend of ["Sam", "Lee", "Kim", "Max"]) await byRequests(page, "/new", { game: "friend", you: "Ana", friend }, 1);
  await page.setViewportSize({ width: 390, height: 664 });
  await page.reload();
  for (const part of [".games a:has(.big)", "[value=daily]", "[value=bloom-daily]", ".friends > details > summary"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
  await expect(page.locator("input:visible")).toHaveCount(0);
  const ways = await page.locator("button[name=game]").evaluateAll((buttons) => buttons.map(({ value }) => value));
  expect(ways).toEqual([...new Set(ways)]);
});

test("a result asks for a name until it has one", async ({ page }) => {
  const finishDuel = async () => page.goto((await byRequests(page, "/new", { game: "bloom-duel" }, TO_THE_END)).address);
  await finishDuel();
  await page.fill("[name=you]", "Ana");
  await page.press("[name=you]", "Enter");
  await expect(page.locator("[data-own]")).toHaveAttribute("data-name", "Ana");
  await finishDuel();
  await expect(page.locator("[name=you]")).toBeHidden();
  await page.goto(goldenPath("challenge of a daily"));
  await expect(page.locator("[name=you]")).toBeHidden();
  await click(page, "text=Playing as Ana");
  await expect(page.locator("[name=you]")).toBeVisible();
});

test("six players are all ranked, with the next thing to do in view", async ({ page }) => {
  const names = { you: "Ana", friend: "Ben", friend2: "Cy", friend3: "Di", friend4: "Ed", friend5: "Flo" };
  await page.goto((await byRequests(page, "/new", { game: "friend", together: "on", ...names }, TO_THE_END)).address);
  const totals = (await page.locator("[data-total]").allTextContents()).sort((a, b) => b - a);
  expect(totals).toHaveLength(6);
  await expect(page.locator("#status li b")).toHaveText(totals);
  await expect(goldControl(page)).toBeInViewport({ ratio: 1 });
});

test("the computer's last turn is played before the verdict shows", async ({ page }) => {
  await page.goto((await byRequests(page, goldenPath("computer"), undefined, TO_THE_END)).address);
  const shownAt = (currentTime) =>
    page.evaluate((currentTime) => {
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = currentTime;
      }
      const isShown = (tag) => tag.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      return [".stage", "h1"].filter((selector) => isShown(document.querySelector(selector)));
    }, currentTime);
  // Starts the animations afresh, however long the page took to load.
  await page.locator("main").evaluate((main) => main.replaceWith(main.cloneNode(true)));
  expect(await shownAt(500)).toEqual([".stage"]);
  expect(await shownAt(5000)).toEqual(["h1"]);
});

test("a newcomer to a group of any size can join on the first screen, and their next tap is Play", async ({ page, newPhone }) => {
  const ana = new Member("Ana", page);
  const family = await ana.start("Family");
  await ana.playDaily();
  for (let members = 1; members < 12; members++) {
    const name = `Player ${members}`;
    if (![1, 6, 11].includes(members)) {
      const member = new Member(name, page, { hasCookies: false });
      await member.join(family);
      await member.playDaily();
    } else {
      const newcomer = await newPhone();
      await newcomer.setViewportSize({ width: 360, height: 640 });
      await newcomer.goto(family.link);
      await expect(goldControl(newcomer)).toBeInViewport({ ratio: 0.99 });
      await newcomer.getByLabel("New here?").fill(name);
      await press(newcomer, "[name=you]");
      await expect(newcomer.locator(".big[value=play]")).toBeInViewport({ ratio: 0.99 });
      family.link = await newcomer.locator("[data-share]").getAttribute("data-share");
    }
  }
});
