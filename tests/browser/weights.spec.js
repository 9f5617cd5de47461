/** What a first screen costs in compressed bytes. The tour weighs each later page. */

import { expect, test } from "./fixtures.js";
import { byStranger } from "./requests.js";

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

const TWO = { game: "friend", you: "Ana", friend: "Ben" };
const SIX = { ...TWO, friend2: "Chloe", friend3: "Dev", friend4: "Emma", friend5: "Femi" };

// The last of six sees the most that a newcomer can: five turns told, and five other cards.
for (const [name, form, turnsBefore, most] of [
  ["Dice Five", { game: "practice" }, 0, 14_000],
  ["an invitation for two", TWO, 1, 14_000],
  ["the last of six friends", SIX, 5, 15_000],
  ["Dice Bloom", { game: "bloom" }, 0, 16_000],
  ["a round of 50", { game: "bloom-daily" }, 0, 16_000],
]) {
  test(`the first screen of ${name} costs at most ${most / 1000} KB with every asset`, async ({ page, newPhone }) => {
    await page.goto("/");
    let { address } = await byStranger(page, "/new", form, 0);
    for (let turn = 0; turn < turnsBefore; turn++) address = (await byStranger(page, address, undefined, 1)).link;
    const newcomer = await newPhone();
    await newcomer.goto(address, { waitUntil: "networkidle" });
    await expect(newcomer.locator("main")).toHaveAttribute("data-status", "playing");
    const sizes = await newcomer.evaluate(() =>
      ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)).map((entry) => entry.encodedBodySize),
    );
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(`first screen of ${name}: ${total} bytes (${sizes.join(" + ")})`);
    expect(sizes.length).toBeGreaterThanOrEqual(5);
    expect(total).toBeLessThanOrEqual(most);
  });
}
