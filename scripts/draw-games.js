/** Draws docs/images/games.jpg: four real pages at a phone's size. It needs a build of the server, and libfaketime. */

import { dateOf } from "../tests/browser/calendar.js";
import { byRequests, byStranger } from "../tests/browser/requests.js";
import { playFiveWeeks, withPhones } from "./season.js";

const PHONE = { width: 390, height: 664 };
const GAP = 20;

/**
 * Gives the address of Ana's seventh turn against Ben, rolled once.
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<string>}
 */
async function friendGame(page) {
  let { link } = await byRequests(page, "/new", { game: "friend", you: "Ana", friend: "Ben" }, 1);
  for (let round = 0; round < 6; round++) {
    ({ link } = await byStranger(page, link, undefined, 1));
    if (round < 5) ({ link } = await byRequests(page, link, undefined, 1));
  }
  return (await byRequests(page, link, { move: "roll" })).address;
}

await withPhones(
  async (newPhone, turnTo) => {
    const { members, family, playDay } = await playFiveWeeks(newPhone, turnTo);
    const [{ page }, ...others] = members;
    for (const weekday of [0, 1]) await playDay(6, weekday);
    await playDay(6, 2, others);
    const bloom = await byRequests(page, "/new", { game: "bloom-daily" }, 6);

    const pictures = [];
    for (const address of [family.link, `${family.link}?of=${dateOf(5, 0)}`, await friendGame(page), bloom.address]) {
      await page.goto(address, { waitUntil: "networkidle" });
      const png = (await page.screenshot()).toString("base64");
      pictures.push(`<img width="${PHONE.width}" style="border-radius:16px" src="data:image/png;base64,${png}">`);
    }
    await page.goto("about:blank");
    await page.setViewportSize({ width: pictures.length * (PHONE.width + GAP) + GAP, height: PHONE.height + 2 * GAP });
    await page.setContent(`<body style="display:flex;gap:${GAP}px;margin:${GAP}px;background:#e9e6df">${pictures.join("")}`);
    await page.screenshot({ path: "docs/images/games.jpg", quality: 85 });
  },
  { viewport: PHONE, deviceScaleFactor: 1.25 },
);
