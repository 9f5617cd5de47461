import { centre } from "./bloom.js";
import { expect, test } from "./fixtures.js";
import { goldenPath } from "./golden.js";
import { fitFaults } from "./layout.js";
import { click, hold, press, tap } from "./play.js";
import { TO_THE_END, byStranger } from "./requests.js";
import { holdBack } from "./scripted.js";

const MID_TURN = goldenPath("practice, mid-turn");
const ROUND = goldenPath("version 3: round of 50, finished");

/** Whether a tap on the middle of each match would land on it. */
const isUncovered = (page, selector) =>
  page.locator(selector).evaluateAll((tags) =>
    tags.map((tag) => {
      const { x, y, width, height } = tag.getBoundingClientRect();
      return tag.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }),
  );

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

for (const javaScriptEnabled of [false, true]) {
  test.describe(`with script ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled, viewport: { width: 375, height: 548 } });

    test("a mistake is tried again with the game's own controls, and leads to the next", async ({ page }) => {
      await page.goto(goldenPath("practice, finished"));
      await tap(page, ".luck a");
      await expect(page.locator("[data-mistake] .big")).toBeInViewport();
      await tap(page, "[data-mistake] .big");
      expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);
      expect(await page.evaluate(fitFaults)).toEqual([]);
      await tap(page, "[data-offer]");
      await expect(page.locator("[data-cost]")).toBeInViewport();
      await tap(page, "[rel=next]");
      await expect(page.locator("[data-face]")).toHaveCount(5);

      await page.goto(`${goldenPath("practice, finished")}/review?turn=1&roll=1`);
      await hold(page, 2);
      await tap(page, ".roll");
      await expect(page.locator("[data-odds]")).toBeInViewport();
      await expect(page.locator(".choices dd").first().locator(".d")).toHaveCount(1);
    });

    test("on a screen too short for the table, a hint is one line and its reason is one tap away", async ({ page }) => {
      await page.setViewportSize({ width: 375, height: 500 });
      await page.goto(MID_TURN);
      await tap(page, "[value=hint]");
      await expect.poll(() => isUncovered(page, ".hints > p")).toEqual([true]);
      expect(await page.locator("#status").innerText()).not.toContain("%");
      await click(page, ".why summary");
      await expect.poll(() => isUncovered(page, ".reason, .roll")).toEqual([true, true]);
    });

    test("a move of Dice Bloom is tried again with the game's own controls", async ({ page }) => {
      await page.goto("/help");
      const { address } = await byStranger(page, goldenPath("version 3: round of 50, not begun"), undefined, TO_THE_END);
      await page.goto(`${address}/review`);
      await click(page, ".spoilers > summary");
      const lesson = page.locator("[data-mistake]").first();
      const [cell, turns] = (await lesson.getAttribute("data-better")).split(" ");
      await tap(page, "[data-mistake] .big");
      expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);
      for (let turn = 0; turn < turns; turn++) {
        await (javaScriptEnabled ? page.press(".spin button", "Enter") : press(page, ".spin button"));
      }
      await tap(page, `[value=${cell}]`);
      await expect(page.locator("[data-cost='0.0']")).toBeInViewport();
      await tap(page, "[rel=next]");
      await expect(page.locator(".board")).toBeVisible();
    });
  });
}

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true });

  for (const [network, isSlow] of [["quick", false], ["slow", true]]) {
    test(`ten taps on Previous move go ten moves back on a ${network} network, and the address still warns`, async ({ page, newPhone }) => {
      await page.goto(`${ROUND}/review?move=30`);
      await page.press(".spoilers > summary", "Enter");
      await page.locator("#earlier").scrollIntoViewIfNeeded();
      const { x, y } = await centre(page, "#earlier");
      const release = isSlow && (await holdBack(page, "**/review?*"));
      for (let taps = 0; taps < 10; taps++) {
        // eslint-disable-next-line no-restricted-syntax -- taps in quick succession are the point
        await page.touchscreen.tap(x, y);
        await page.waitForTimeout(250);
      }
      if (release) release();
      await expect(page.locator("#boards h2")).toHaveText("Move 20 of 50");
      await expect(page.locator("#boards h2")).toBeVisible();

      const friend = await newPhone();
      await friend.goto(page.url());
      await expect(friend.locator(".spoilers > summary")).toBeVisible();
      await expect(friend.locator(".d:visible")).toHaveCount(0);
    });
  }
});
