/** Six weeks of a family and an office, for the pictures that show a group in its stride. */

import { dateOf } from "../tests/browser/calendar.js";
import { Member } from "../tests/browser/chat.js";

const DAYS_IN_A_ROW = 12;

/**
 * Plays until the Monday of the sixth week, which nobody has played yet. Ana is in both groups, and Mia is her guest.
 * @param {() => Promise<import("@playwright/test").Page>} newPhone It gives a page that is on the site.
 * @param {(date: string) => void} turnTo
 */
export async function playFiveWeeks(newPhone, turnTo) {
  const members = [];
  for (const name of ["Ana", "Ben", "Gran", "Tom", "Priya", "Joe"]) members.push(new Member(name, await newPhone()));
  const [ana, ben, gran, tom, priya, joe] = members;
  const [family, office] = [await ana.start("Family"), await priya.start("Office")];
  for (const member of [ben, gran, tom]) await member.join(family);
  for (const member of [joe, ana]) await member.join(office);
  await ana.join(family, "Mia");

  const playDay = async (/** @type {number} */ week, /** @type {number} */ weekday, players = members) => {
    turnTo(dateOf(week, weekday));
    for (const member of players) {
      const seed = 7 * week + weekday + 4 * members.indexOf(member);
      await member.playDaily({ seed });
      if (member === ana && weekday % 2) await ana.playDaily({ seed: seed + 1, guest: "Mia" });
    }
  };
  for (let day = 0; day < 35; day++) {
    if (day % 7 === 1 || day >= 35 - DAYS_IN_A_ROW) await playDay(1 + Math.floor(day / 7), day % 7, members.filter((_, place) => !place || (day + place) % 5));
  }
  turnTo(dateOf(6, 0));
  return { members, family, office, playDay };
}
