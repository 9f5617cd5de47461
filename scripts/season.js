/** Six weeks of a family and an office, for the pictures that show a group in its stride. */

import { chromium } from "@playwright/test";
import { dateOf, startServerWithCalendar } from "../tests/browser/calendar.js";
import { Member } from "../tests/browser/chat.js";
import { PLAIN_HOST, launchOptions } from "../tests/browser/chromium.js";

const DAYS = 35;
const DAYS_IN_A_ROW = 12;

/**
 * Plays until the Monday of the sixth week, which nobody has played yet. Ana is in both groups, and Mia is her guest.
 * @param {() => Promise<import("@playwright/test").Page>} newPhone It gives a page that is on the site.
 * @param {(date: string) => void} turnTo
 */
export async function playFiveWeeks(newPhone, turnTo) {
  /** @type {Member[]} */
  const members = [];
  for (const name of ["Ana", "Ben", "Gran", "Tom", "Priya", "Joe"]) members.push(new Member(name, await newPhone()));
  const [ana, ben, gran, tom, priya, joe] = members;
  const [family, office] = [await ana.start("Family"), await priya.start("Office")];
  for (const member of [ben, gran, tom]) await member.join(family);
  for (const member of [joe, ana]) await member.join(office);
  await ana.join(family, "Mia");

  /** @type {(week: number, weekday: number, players?: Member[]) => Promise<void>} */
  const playDay = async (week, weekday, players = members) => {
    turnTo(dateOf(week, weekday));
    for (const member of players) {
      const seed = 7 * week + weekday + 4 * members.indexOf(member);
      await member.playDaily({ seed });
      if (member === ana && weekday % 2) await ana.playDaily({ seed: seed + 1, guest: "Mia" });
    }
  };
  for (let day = 0; day < DAYS; day++) {
    // Everyone but Ana misses every fifth day, and the early weeks have only their Tuesdays.
    const players = members.filter((member, place) => member === ana || (day + place) % 5);
    if (day % 7 === 1 || day >= DAYS - DAYS_IN_A_ROW) await playDay(1 + Math.floor(day / 7), day % 7, players);
  }
  turnTo(dateOf(6, 0));
  return { members, family, playDay };
}

/**
 * Gives `draw` a way to open phones, on a server whose date it can set.
 * @param {(newPhone: () => Promise<import("@playwright/test").Page>, turnTo: (date: string) => void) => Promise<void>} draw
 * @param {import("@playwright/test").BrowserContextOptions} [phone]
 */
export async function withPhones(draw, phone) {
  const server = await startServerWithCalendar();
  const browser = await chromium.launch(launchOptions);
  const newPhone = async () => {
    const baseURL = `http://${PLAIN_HOST}:${server.port}`;
    const page = await browser.newPage({ baseURL, javaScriptEnabled: false, reducedMotion: "reduce", ...phone });
    await page.goto("/help");
    return page;
  };
  try {
    await draw(newPhone, server.turnTo);
  } finally {
    await browser.close();
    server.stop();
  }
}
