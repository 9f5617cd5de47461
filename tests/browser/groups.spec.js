/** Groups, as a family's phones have them. Each has a cookie jar of its own. */

import { dateOf, test } from "./calendar.js";
import { Member } from "./chat.js";
import { PLAIN_HOST } from "./chromium.js";
import { expect, startCookieBlocker } from "./fixtures.js";
import { leadsOn, playThrough, press, values } from "./play.js";
import { zoneReported } from "./scripted.js";

const linkOf = (page) => page.locator("[data-share]").first().getAttribute("data-share");
const pathOf = (link) => link.replace(/^http:..[^/]+/, "");
const pressButton = (page, name) => leadsOn(page, () => page.getByRole("button", { name, exact: true }).press("Enter"));

/** The values of some attributes, for each element that has the first. */
const rows = (page, ...names) =>
  page.locator(`[data-${names[0]}]`).evaluateAll((tags, names) => tags.map((tag) => names.map((name) => tag.getAttribute(`data-${name}`))), names);

/** All that a group's page says, whoever is looking. */
const groupOn = async (page) => ({
  today: await rows(page, "result", "name"),
  week: await rows(page, "week-points", "name"),
  shelf: Object.fromEntries(await rows(page, "monday", "champions")),
  members: await rows(page, "member", "name", "weeks", "run"),
});

/** Opens one of the things that the menu of a group's page offers, and gives its fold. */
async function unfold(page, title) {
  await page.press(".options > summary", "Enter");
  await page.getByText(title, { exact: true }).press("Enter");
  return page.locator(".options details[open]");
}

/** The winners of some days' scores by the rule on the page: a point for playing, and one for each player beaten. */
function championsOf(days) {
  const points = {};
  for (const scores of days) {
    for (const [name, score] of Object.entries(scores)) {
      points[name] = (points[name] ?? 0) + 1 + Object.values(scores).filter((other) => other < score).length;
    }
  }
  return Object.keys(points).filter((name) => points[name] === Math.max(...Object.values(points))).sort().join();
}

for (const javaScriptEnabled of [false, true]) {
  test.describe(`with script ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled });

    test("a family and an office play for six weeks, and set their mistakes right", async ({ newPhone, calendar }) => {
      const blocker = await startCookieBlocker(calendar.port);
      const arrive = async (name, hasCookies = true) => {
        const page = await newPhone();
        await page.emulateMedia({ reducedMotion: "reduce" });
        const site = `http://${PLAIN_HOST}:${hasCookies ? calendar.port : blocker.address().port}`;
        await page.goto(site);
        if (javaScriptEnabled && hasCookies) await zoneReported(page);
        return Object.assign(new Member(name, page, { hasCookies }), { open: (chat) => page.goto(site + pathOf(chat.link)) });
      };
      const [ana, ben, gran, tom, boss] = [await arrive("Ana"), await arrive("Ben"), await arrive("Gran", false), await arrive("Tom"), await arrive("Boss")];
      const family = { name: "Family", link: "" };
      const office = await boss.start("Office");
      const send = async ({ page }) => (family.link = new URL(pathOf(await linkOf(page)), office.link).href);

      await test.step("Ana starts the family, the others join, and she adds a child", async () => {
        await press(ana.page, "a[href$=groups]");
        await ana.page.getByLabel("The group's name").fill("Family");
        await ana.page.getByLabel("Your name").fill("Ana");
        await pressButton(ana.page, "Start the group");
        await expect(ana.page.locator(".big[data-message]:not(.second *)")).toHaveText("Invite people to Family");
        await send(ana);
        for (const member of [ben, gran, tom]) {
          await member.open(family);
          await member.page.getByLabel("New here?").fill(member.name);
          await pressButton(member.page, "Join");
          await expect(member.page.locator(".big[value=play]")).toBeInViewport();
          await send(member);
        }
        await ana.open(family);
        await (await unfold(ana.page, "Add someone who plays on this phone")).getByLabel("Their name").fill("Mia");
        await pressButton(ana.page, "Add");
        await send(ana);
        for (const member of [ana, ben, gran, tom]) member.chats.push(family);
        await ana.join(office);
      });

      const shelves = { Family: {}, Office: {} };
      await test.step("they play five weeks, on the first and the last day of each", async () => {
        for (let week = 1; week < 6; week++) {
          const days = { Family: [], Office: [] };
          for (const weekday of [0, 6]) {
            calendar.turnTo(dateOf(week, weekday));
            const scoreOf = async (member, place, guest) => (await member.playDaily({ seed: 3 * (week + place), guest })).score;
            const scores = { Ana: await scoreOf(ana, 0), Ben: await scoreOf(ben, 1), Gran: await scoreOf(gran, 2), Tom: await scoreOf(tom, 3) };
            days.Family.push({ ...scores, Mia: await scoreOf(ana, 4, "Mia") });
            days.Office.push({ Ana: scores.Ana, Boss: await scoreOf(boss, 1) });
          }
          for (const name of ["Family", "Office"]) shelves[name][dateOf(week, 0)] = championsOf(days[name]);
        }
        calendar.turnTo(dateOf(6, 0));
      });

      await test.step("Ana's home page names each group's champion once, and leads to the week", async () => {
        await ana.catchUp();
        await ana.page.goto("/");
        await expect(ana.page.locator(".champion")).toHaveCount(2);
        await press(ana.page, "[data-group=Family]");
        expect((await rows(ana.page, "champion", "name")).map(([, name]) => name).sort().join()).toBe(shelves.Family[dateOf(5, 0)]);
        await ana.page.goto("/");
        await expect(ana.page.locator("[data-group]")).toHaveCount(2);
        await expect(ana.page.locator(".champion")).toHaveCount(0);
      });

      await test.step("Gran, who keeps no cookies, taps her name and plays", async () => {
        await gran.open(family);
        await pressButton(gran.page, "Gran");
        await press(gran.page, ".big[value=play]");
        await playThrough(gran.page, 1);
        await send(gran);
      });

      const newTom = await arrive("Tom");
      await test.step("Tom's new phone picks his name, and has his days in a row", async () => {
        await newTom.open(family);
        await newTom.page.getByLabel("New here?").fill("tom");
        await pressButton(newTom.page, "Join");
        await pressButton(newTom.page, "Yes, that is me");
        await press(newTom.page, ".big[value=play]");
        await playThrough(newTom.page, 2);
        await send(newTom);
        await newTom.open(family);
        await expect(newTom.page.locator("[data-result][data-own]")).toHaveAttribute("data-name", "Tom");
        await expect(newTom.page.locator("[data-member][data-name=Tom]")).toHaveAttribute("data-run", "2");
      });

      await test.step("Ana plays once for both groups, and lets Mia play", async () => {
        await ana.playDaily();
        await ana.open(family);
        await pressButton(ana.page, "Let Mia play");
        await playThrough(ana.page, 3);
        expect(await values(ana.page, "group")).toEqual(["Family"]);
        await send(ana);
        await ana.page.goto("/stats");
        await expect(ana.page.locator("[data-kind=five][data-games]")).toHaveAttribute("data-games", "11");
      });

      await test.step("Ben strikes out Mia's score, Gran changes her name, and Tom removes Ben", async () => {
        await ben.open(family);
        expect((await groupOn(ben.page)).shelf).toEqual(shelves.Family);
        const scores = (await unfold(ben.page, "Strike out a score")).locator("select");
        await scores.selectOption(await scores.locator("option", { hasText: "Mia" }).getAttribute("value"));
        await pressButton(ben.page, "Next");
        await pressButton(ben.page, "Yes, strike it out");
        await send(ben);

        await gran.open(family);
        await pressButton(gran.page, "Gran");
        await (await unfold(gran.page, "Change a player's name")).getByLabel("New name").fill("Nana");
        await pressButton(gran.page, "Save");
        await send(gran);

        await newTom.open(family);
        await (await unfold(newTom.page, "Remove a player")).locator("select").selectOption({ label: "Ben" });
        await pressButton(newTom.page, "Next");
        await press(newTom.page, ".big");
        await send(newTom);
      });

      await test.step("every phone shows the same family, and the office knows only Ana", async () => {
        const expected = await groupOn(newTom.page);
        expect(expected.members.map(([, name]) => name).sort()).toEqual(["Ana", "Mia", "Nana", "Tom"]);
        expect(expected.today.map(([, name]) => name).sort()).toEqual(["Ana", "Nana", "Tom"]);
        for (const member of [ana, gran, tom, ben]) {
          await member.open(family);
          expect(await groupOn(member.page), `on ${member.name}'s phone`).toEqual(expected);
        }
        await expect(ben.page.getByRole("heading", { name: "You are no longer in Family" })).toBeVisible();
        await boss.open(office);
        const { members, shelf } = await groupOn(boss.page);
        expect([members.map(([, name]) => name).sort(), shelf]).toEqual([["Ana", "Boss"], shelves.Office]);
      });
      blocker.close().closeAllConnections();
    });

    test("a phone and a laptop that swap personal links both have every game, once", async ({ newPhone, calendar }) => {
      const [phone, laptop] = [await newPhone(), await newPhone()];
      const [onPhone, onLaptop] = [new Member("Ana", phone), new Member("Ana", laptop)];
      for (const page of [phone, laptop]) {
        await page.goto("/help");
        if (javaScriptEnabled) await zoneReported(page);
      }
      await onLaptop.join(await onPhone.start("Family"));
      for (const [weekday, member] of [onPhone, onPhone, onLaptop, onPhone].entries()) {
        calendar.turnTo(dateOf(1, weekday));
        await member.playDaily();
      }
      const figures = async (page) => {
        await page.goto("/stats");
        return Promise.all(["games", "streak"].map((name) => page.locator(`[data-kind=five][data-${name}]`).getAttribute(`data-${name}`)));
      };
      const pass = async (from, to, promise) => {
        await from.goto("/stats");
        await to.goto(await linkOf(from));
        await expect(to.getByText(promise)).toBeVisible();
        await pressButton(to, "Yes, add them");
      };
      expect([(await figures(phone))[0], (await figures(laptop))[0]]).toEqual(["3", "1"]);
      await pass(phone, laptop, "3 more games, 4 in all");
      await pass(laptop, phone, "1 more game, 4 in all");
      await pass(phone, laptop, "already has every game");
      for (const page of [phone, laptop]) expect(await figures(page)).toEqual(["4", "4"]);
    });
  });
}
