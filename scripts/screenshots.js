/**
 * Photographs every page, light and dark, for a person to look through.
 * Usage: node scripts/screenshots.js FOLDER [WIDTHxHEIGHT[xFONT_SIZE] ...]
 * `PAGES` is a pattern for the names of the pages wanted, and `LOCALE` the browser's language.
 * With `LOCALE=pseudo`, the English words are made longer.
 */

import { chromium } from "@playwright/test";
import { startServerWithCalendar } from "../tests/browser/calendar.js";
import { PLAIN_HOST, launchOptions } from "../tests/browser/chromium.js";
import { inLongWords } from "../tests/browser/pseudo.js";
import { CRAMPED, ORDINARY, screenChanger } from "../tests/browser/screens.js";
import { tour } from "../tests/browser/tour.js";

const [folder = "test-results/screenshots", ...given] = process.argv.slice(2);
const screens = given.length ? given.map((size) => size.split("x").map(Number)) : Object.values({ ...ORDINARY, ...CRAMPED });

const isPseudo = process.env.LOCALE === "pseudo";

const server = await startServerWithCalendar();
const browser = await chromium.launch(launchOptions);
try {
  const baseURL = `http://${PLAIN_HOST}:${server.port}`;
  const page = await browser.newPage({ baseURL, reducedMotion: "reduce", locale: isPseudo ? "en" : process.env.LOCALE });
  const useScreen = await screenChanger(page);
  const photograph = async (/** @type {string} */ name) => {
    for (const screen of screens) {
      for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
        await page.emulateMedia({ colorScheme });
        await useScreen(screen);
        // Playwright's `fullPage` would put the font size back, so the window grows instead.
        await useScreen(screen.with(1, await page.evaluate("document.documentElement.scrollHeight")));
        await page.screenshot({ path: `${folder}/${screen.join("x")}-${colorScheme}/${name}.png` });
      }
    }
  };
  await tour(page, server.turnTo, isPseudo ? (name) => inLongWords(page, () => photograph(name)) : photograph);
} finally {
  await browser.close();
  server.stop();
}
