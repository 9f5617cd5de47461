/** What the tests of the scripts share. */

import { start, tap } from "./play.js";

/** Keeps requests waiting until the function that this gives is called. That may say how to handle them. */
export async function holdBack(page, pattern, handle = (route) => route.continue()) {
  // However long a busy machine takes over the test, the page's script must not give up waiting.
  await page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (then, delay) => wait(then, delay >= 10_000 ? 100 * delay : delay);
  });
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then((chosen = handle) => chosen(route)));
  return release;
}

/** The shortest way to a daily's result. */
export async function finishDaily(page) {
  await start(page, "bloom-daily");
  await page.click(".game-menu > summary");
  await page.click("text=End round");
  await tap(page, "[value=end]");
}

/**
 * Waits until the server has the browser's time zone. An answer to the report that came later would
 * overwrite cookies that the test has set meanwhile.
 * @param {import("@playwright/test").Page} page
 */
export const zoneReported = (page) => page.locator("html:is([data-reported], :not([data-zone='']))").waitFor();

/**
 * Opens a page of the site, ready for play by requests.
 * @param {import("@playwright/test").Page} page
 */
export async function enterSite(page, path = "/help") {
  await page.goto(path);
  await zoneReported(page);
}
