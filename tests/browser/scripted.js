/** What the tests of the scripts share. */

import { start, tap } from "./play.js";

/** Keeps requests waiting until the function that this gives is called, and then handles them. */
export async function holdBack(page, pattern, handle) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => handle(route)));
  return release;
}

/** The shortest way to a daily's result. */
export async function finishDaily(page) {
  await start(page, "bloom-daily");
  await page.click("text=End round");
  await tap(page, "[value=end]");
}
