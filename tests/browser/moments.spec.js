/** A moment shows, goes by itself, and takes no tap. */

import { expect, test } from "./fixtures.js";
import { byRequests } from "./requests.js";

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`five of a kind has the screen for a moment, and play goes on under it, with motion: ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto("/");
    await page.goto((await byRequests(page, "/new", { game: "pad" })).address);
    await page.evaluate(() =>
      document.addEventListener("animationstart", ({ target }) => {
        if (target.matches(".banner")) target.getAnimations().forEach((motion) => ((motion.currentTime = 500), motion.pause()));
      }),
    );
    await page.keyboard.type("44444");
    await page.press("[value=five-kind]", "Enter");
    const banner = page.locator(".banner");
    await expect(banner).toBeVisible();
    expect(await banner.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
    await page.click("[data-key='3']");
    await expect(page.locator(".typed .f3")).toHaveCount(1);
    await banner.evaluate((tag) => tag.getAnimations().forEach((motion) => motion.play()));
    await expect(banner).toBeHidden();
  });
}

test("sound is switched in the game's menu, and the dice that were kept stay kept", async ({ page }) => {
  await page.goto("/");
  await page.goto((await byRequests(page, (await byRequests(page, "/new", { game: "practice" })).address, { move: "roll" })).address);
  await page.check("[name=hold2]");
  for (const [label, state] of [["Turn sound on", "on"], ["Turn sound off", ""]]) {
    await page.press(".game-menu > summary", "Enter");
    await page.getByRole("button", { name: label }).press("Enter");
    await expect(page.locator("html")).toHaveAttribute("data-sound", state);
    await expect(page.locator("[name=hold2]")).toBeChecked();
  }
});
