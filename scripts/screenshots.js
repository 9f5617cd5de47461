/**
 * Photographs every page, light and dark, for a person to look through.
 * Usage: node scripts/screenshots.js FOLDER [WIDTHxHEIGHT ...]
 */

import { chromium } from "@playwright/test";
import { PLAIN_HOST, launchOptions } from "../tests/browser/chromium.js";
import { startServer } from "../tests/browser/fixtures.js";
import { tour } from "../tests/browser/tour.js";

const [folder = "test-results/screenshots", ...given] = process.argv.slice(2);
const sizes = given.length ? given : ["390x664", "360x640", "375x548", "740x330", "1280x800"];

const server = await startServer();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ baseURL: `http://${PLAIN_HOST}:${server.port}`, reducedMotion: "reduce" });
  await tour(page, async (/** @type {string} */ name) => {
    for (const size of sizes) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: `${folder}/${size}-${colorScheme}/${name}.png`, fullPage: true });
      }
    }
  });
} finally {
  await browser.close();
  server.stop();
}
