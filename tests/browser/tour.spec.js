/** What must hold on every page. Each language takes the tour once, and each stop feeds all of its checks. */

import { axeFaults } from "./axe.js";
import { test } from "./calendar.js";
import { expect } from "./fixtures.js";
import { diceFaults, fitFaults, rivalGoldButtons, textFaults } from "./layout.js";
import { inLongWords } from "./pseudo.js";
import { CRAMPED, ORDINARY, screenChanger } from "./screens.js";
import { tour } from "./tour.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(name: string) => Promise<void> | void} Check */

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

/**
 * A page costs at most 5 KB compressed. Home, Help and Settings may be longer.
 * @param {Page} page
 * @returns {Check}
 */
function weightCheck(page) {
  let latest;
  page.on("response", (response) => {
    if (response.headers()["content-type"]?.startsWith("text/html")) latest = response.headers();
  });
  return (name) => {
    expect.soft(latest["content-encoding"], `the encoding of ${name}`).toBe("gzip");
    if (/^(home-|help|settings)/.test(name)) return;
    expect.soft(Number(latest["content-length"]), `the bytes of ${name}`).toBeLessThanOrEqual(5000);
  };
}

/**
 * A page is legible on these screens, fits the ordinary ones, and has one gold button. It stays on the last.
 * @param {Page} page
 * @param {Record<string, number[]>} screens
 * @returns {Promise<Check>}
 */
async function layoutCheck(page, screens) {
  const useScreen = await screenChanger(page);
  return async (name) => {
    const faults = [];
    for (const [label, screen] of Object.entries(screens)) {
      await useScreen(screen);
      for (const check of label in ORDINARY ? [textFaults, diceFaults, fitFaults] : [textFaults, diceFaults]) {
        faults.push(...(await page.evaluate(check)).map((fault) => `on ${label}, ${fault}`));
      }
    }
    expect.soft(faults, `the layout of ${name}`).toEqual([]);
    expect.soft(await page.evaluate(rivalGoldButtons), `the gold buttons of ${name}`).toEqual([]);
  };
}

test("in English every page is light, legible on every screen, and passes axe in both themes", async ({ page, calendar }) => {
  const { narrow, ...others } = ORDINARY;
  const [checkWeight, checkLayout] = [weightCheck(page), await layoutCheck(page, { ...CRAMPED, ...others, narrow })];
  const checkNarrowest = await layoutCheck(page, { "320 px": CRAMPED["320 px"] });
  await tour(page, calendar.turnTo, async (name) => {
    checkWeight(name);
    await inLongWords(page, () => checkNarrowest(`${name} in long words`));
    await checkLayout(name);
    expect.soft(await axeFaults(page), `axe on ${name}`).toEqual([]);
  });
});

for (const [language, locale] of [["German, which is long,", "de"], ["Arabic, which runs right to left,", "ar"]]) {
  test.describe(() => {
    test.use({ locale });
    test(`in ${language} every page is legible on a narrow phone`, async ({ page, calendar }) => {
      await tour(page, calendar.turnTo, await layoutCheck(page, { "320 px": CRAMPED["320 px"], narrow: ORDINARY.narrow }));
      await expect(page.locator("html")).toHaveAttribute("lang", locale);
    });
  });
}
