/** The score pad, the whole card on a wide screen, and the screen that stays awake. */

import { expect, test } from "./fixtures.js";
import { click, endGuard } from "./play.js";

const SIX = ["Ana", "Ben", "Cy", "Dee", "Eve", "Flo"];

async function start(page, names) {
  const fields = ["you", "friend", "friend2", "friend3", "friend4", "friend5"];
  await page.goto(`/pad?${new URLSearchParams(names.map((name, place) => [fields[place], name]))}`);
  await page.press("[value=pad]", "Enter");
  await page.locator(".pad").waitFor();
}

/** Does what fills a box, and waits for the page that follows. */
async function fill(page, deed) {
  const before = await page.locator("main").elementHandle();
  await deed();
  await before.waitForElementState("hidden");
}

// eslint-disable-next-line no-restricted-syntax -- five taps on faces lie between a box and the last
const touchAtOnce = (control) => control.tap();

const offers = (page) => page.locator("[data-offer]").evaluateAll((boxes) => boxes.map((box) => `${box.value} ${box.dataset.offer}`));

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

for (const [screen, width, height, hand] of [["a phone", 360, 640, "touch"], ["a tablet", 768, 1024, "touch"], ["a laptop", 1280, 800, "keyboard"]]) {
  test.describe(() => {
    test.use({ viewport: { width, height }, hasTouch: hand === "touch" });
    test(`six play a whole game on ${screen} by ${hand}, with one request a turn`, async ({ page }) => {
      await start(page, SIX);
      await expect(page.locator(".whole")).toBeVisible({ visible: width > 700 });
      let requests = 0;
      page.on("request", (request) => (requests += request.url().includes("/g/")));
      for (let turn = 0; turn < 78; turn++) {
        for (const face of ["11123", "23456", "66666", "44455", "33331"][turn % 5]) {
          await (hand === "touch" ? touchAtOnce(page.locator(`[data-key="${face}"]`)) : page.keyboard.press(face));
        }
        const box = page.locator("[data-offer]").last();
        const press = () => (hand === "touch" ? touchAtOnce(box) : box.press("Enter"));
        if ((await box.getAttribute("data-offer")) === "0") await press();
        await fill(page, press);
        await endGuard(page);
      }
      await expect(page.locator("main")).toHaveAttribute("data-status", "over");
      await expect(page.locator("[data-points]")).toHaveCount(78);
      await expect(page.locator("[data-message]")).toBeVisible();
      expect(requests).toBe(78);
    });
  });
}

test("the script offers what the server does for the same dice, and a wrong die can be taken out", async ({ page, newPhone }) => {
  await start(page, ["Ana"]);
  await page.keyboard.type("44444");
  await fill(page, () => page.press("[value=five-kind]", "Enter"));
  const other = await newPhone();
  for (const dice of ["35512", "66666", "52143", "22333"]) {
    await page.keyboard.type(dice);
    await other.goto(`${page.url()}?dice=${dice}`);
    expect(await offers(page)).toEqual(await offers(other));
    await expect(page.locator("#status")).toHaveText(await other.locator("#status").innerText());
    await page.locator(".typed button").press("Enter");
    expect(await offers(page)).toEqual([]);
    for (let die = 0; die < 4; die++) await page.keyboard.press("Backspace");
  }
  await page.keyboard.type("35512");
  await click(page, ".asks-advice summary");
  await page.click("[name=rolls][value='2']");
  await expect(page.locator("[data-keep]")).toBeVisible();
  await expect(page.locator(".typed .d:not(.gap)")).toHaveCount(5);
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test("with script off a turn is one short form and a box", async ({ page }) => {
    await start(page, ["Ana", "Ben"]);
    await page.getByLabel("Your dice").fill("3 5 5 1 2");
    await page.keyboard.press("Enter");
    await click(page, "[value=fives][data-offer='10']");
    await expect(page.locator("#status")).toContainText("Ana scored 10 in Fives.");
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(640);
  });
});

test("the screen stays awake during a game round one device, also after switching apps, and not after it", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = new Set();
    const request = async () => {
      const lock = { release: () => window.locks.delete(lock) && lock.onrelease?.() };
      window.locks.add(lock);
      return lock;
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const locks = () => page.evaluate(() => window.locks.size);
  await start(page, ["Ana"]);
  await expect.poll(locks).toBe(1);
  await page.evaluate(() => window.locks.forEach((lock) => lock.release()));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(locks).toBe(1);
  for (let turn = 0; turn < 13; turn++) {
    expect(await locks()).toBe(1);
    await page.keyboard.type("12346");
    const box = page.locator("[data-offer]").first();
    if ((await box.getAttribute("data-offer")) === "0") await box.press("Enter");
    await fill(page, () => box.press("Enter"));
  }
  await expect.poll(locks).toBe(0);

  for (const [isTogether, wanted] of [[false, 0], [true, 1]]) {
    await page.goto("/");
    await page.click(".friends summary");
    await page.setChecked("[name=together]", isTogether);
    await page.press("[value=friend]", "Enter");
    await page.locator(".five").waitFor();
    await expect.poll(locks).toBe(wanted);
  }
});
