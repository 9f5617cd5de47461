/**
 * Every kind of page, with the longest names, for the tests and pictures that look at them all.
 * It reaches each state by requests, and reads no word of any page, so it runs in every language.
 */

import { dateOf } from "./calendar.js";
import { Member } from "./chat.js";
import { goldenPath } from "./golden.js";
import { hold } from "./play.js";
import { TO_THE_END, byRequests, byStranger } from "./requests.js";
import { zoneReported } from "./scripted.js";

const NAMES = [
  "Wilhelmina Montgomer",
  "Maximilian Wolfgango",
  "Александра Петровна",
  "مريم عبد الرحمن",
  "Bartholomewsworthing",
  "👩‍👩‍👧 Mum & Dad",
  "Jo",
  "Christopher-Robin",
];
/** A member's name takes at most 24 bytes, and a group has 12. */
const MEMBERS = [...NAMES.filter((name) => Buffer.byteLength(name) <= 24), "Александра", "عبد الرحمن", "👩 Mum & Dad", "Wolfeschlegelstein", "प्रियंका", "Mo", "Émile"];
const TWO = { game: "friend", you: NAMES[0], friend: NAMES[1] };
const SIX = { ...TWO, friend2: NAMES[2], friend3: NAMES[3], friend4: NAMES[4], friend5: NAMES[5] };

/** Another page of the game at `address`, such as its review. */
const viewOf = (address, view) => `${address.match(/^.*\/g\/[\w-]+/)[0]}/${view}`;

/** The ways to get about, for one page and its cookies. */
function guide(page, look, turnTo) {
  const own = (address, form, turns) => byRequests(page, address, form, turns);
  const visit = async (name, address, options) => {
    await page.goto(address, options);
    await look(name);
  };
  return {
    page,
    look,
    turnTo,
    own,
    visit,
    /** Plays as `own` does, and looks at where that ends. */
    async reach(name, address, form, turns) {
      const reached = await own(address, form, turns);
      await visit(name, reached.address);
      return reached;
    },
    /** Looks with no cookies. */
    async asStranger(name, address) {
      const cookies = await page.context().cookies();
      await page.context().clearCookies();
      await visit(name, address);
      await zoneReported(page);
      await page.context().clearCookies();
      await page.context().addCookies(cookies);
    },
    async unfold(name) {
      await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
      await look(name);
    },
    /** Presses a control that leads to another page. */
    async press(name, selector) {
      const before = await page.locator("main").elementHandle();
      await page.locator(selector).first().press("Enter");
      await before.waitForElementState("hidden").catch(() => page.waitForLoadState());
      await page.locator("main").waitFor();
      await look(name);
    },
    /** Passes a challenge from each of these players to the next, and gives the last one's link. */
    async passRound(link, names) {
      for (const you of names) {
        ({ link } = await byStranger(page, link, { move: "accept", you }, TO_THE_END, NAMES.indexOf(you)));
      }
      return link;
    },
  };
}

async function firstVisit({ visit, reach }) {
  await visit("home", "/");
  await visit("language", "/language");
  await visit("stats-empty", "/stats");
  await visit("groups-empty", "/groups");
  await visit("week-link", goldenPath("version 3: week that has ended"));
  await visit("rivals-empty", "/rivals");
  await visit("refusal", "/g/cutshort");
  await visit("challenge", goldenPath("challenge of a daily"));
  await visit("daily-pasted", goldenPath("daily, finished"));
  await visit("bloom-pasted", goldenPath("bloom-daily, finished"));
  const duel = await reach("duel-start", "/new", { game: "duel" });
  await reach("duel-unnamed", duel.address, undefined, TO_THE_END);
}

async function alone({ page, look, own, visit, reach, press, unfold }) {
  await reach("five-start", "/new", { game: "practice" });
  await page.goto(goldenPath("practice, mid-turn"));
  await hold(page, 1);
  await look("five-rolled");
  await visit("five-hint", `${goldenPath("practice, mid-turn")}?hint`);
  await press("five-zero", "[data-offer='0']");
  await press("five-undo", ".ask");
  await visit("help", "/help", { referer: page.url() });
  await unfold("help-unfolded");
  const practice = await reach("five-result", goldenPath("practice, mid-turn"), undefined, TO_THE_END);
  await visit("review", viewOf(practice.address, "review"));
  await press("review-retry", "[data-mistake] .big");
  await visit("review-verdict", viewOf(practice.address, "review?turn=1&roll=1&try=roll&hold1"));

  await visit("computer-reply", goldenPath("computer"));
  await page.goto((await own(page.url(), { move: "roll" })).address);
  await unfold("computer-last-turn");
  const match = await reach("computer-result", page.url(), undefined, TO_THE_END);
  await page.goto(viewOf(match.address, "review"));
  await unfold("review-two");
  await own("/new", { game: "computer", level: "hard" }, 2);
}

async function friends({ page, own, visit, reach, asStranger, unfold }) {
  const pair = await reach("send", "/new", TWO, 1);
  await unfold("send-unfolded");
  await asStranger("send-pasted", pair.address);
  await asStranger("invitation", pair.link);
  await page.goto((await own(pair.link, { move: "here" })).address);
  await unfold("friend-players");
  const result = await reach("friend-result", page.url(), undefined, TO_THE_END);
  await unfold("friend-result-unfolded");
  await visit("friend-result-send", viewOf(result.address, "send?again"));

  let { link } = await reach("six-send", "/new", SIX, 1);
  await asStranger("six-invitation", link);
  for (let seat = 1; seat < 6; seat++) {
    ({ link } = await byStranger(page, link, undefined, 1));
    if (seat === 4) await visit("six-waiting", link);
  }
  await visit("six-turn", link);
  await unfold("six-sheet");

  const table = await reach("six-hand-over", "/new", { ...SIX, together: "on" }, 8);
  const end = await reach("six-result", table.address, undefined, TO_THE_END);
  await visit("six-review", viewOf(end.address, "review"));

  const away = await own("/new", { ...TWO, friend: NAMES[3] }, 1);
  await reach("stood-in", away.link, { move: "stand-in" });
  await visit("branches", (await byStranger(page, away.link, undefined, 1)).link);
}

async function pad({ page, look, visit, reach, press, unfold }) {
  await visit("pad-start", "/pad");
  const two = await reach("pad-two", "/new", { ...TWO, game: "pad" });
  await visit("pad-hint", `${two.address}?dice=35512&rolls=2&hint`);
  let { address } = await byStranger(page, "/new", { ...SIX, game: "pad" });
  const boxes = await page.locator("[data-table]").evaluateAll((buttons) => buttons.map((button) => button.value));
  for (const [round, box] of boxes.entries()) {
    for (let seat = 0; seat < 6; seat++) {
      const form = { move: box, confirm: box, dice: `${(round % 6) + 1}`.repeat(3) + `${seat + 1}${((round + 1) % 6) + 1}` };
      ({ address } = await byStranger(page, address, form));
    }
    if (round !== 8) continue;
    await visit("pad-six", address);
    for (const face of "35512") await page.click(`[data-key="${face}"]`);
    await look("pad-six-typed");
    await unfold("pad-six-unfolded");
    await page.goto(address);
    await press("pad-correct", ".corrects");
    await page.locator(".menu summary").first().click();
    await look("pad-correct-unfolded");
  }
  await visit("pad-result", address);
}

async function dailies({ page, own, visit, reach, press, asStranger, unfold, passRound }) {
  const daily = await reach("daily-start", "/new", { game: "daily" });
  const today = Date.parse(await page.locator("main").getAttribute("data-day"));
  const { link } = await reach("daily-result", daily.address, undefined, TO_THE_END);
  const table = await passRound(link, NAMES.slice(1));
  await asStranger("table-challenge", table);
  await visit("table", table);
  await unfold("table-unfolded");

  for (const daysAgo of [1, 3]) {
    const day = new Date(today - daysAgo * 86_400_000).toISOString().slice(0, 10);
    const past = await own("/new", { game: "daily", day }, TO_THE_END);
    await own(await passRound(past.link, [NAMES[daysAgo]]));
  }
  await visit("claim", `${table}?claim=${await page.locator("[data-id]:not([data-own])").first().getAttribute("data-id")}`);
  await page.goto("/rivals");
  await unfold("rivals");

  // The tray is at its fullest with a pair in hand and a pair to come.
  await asStranger("bloom-pairs", goldenPath("version 3: duel of 50"));
  const first = await reach("bloom-lesson", "/new", { game: "bloom-duel" });
  const duel = await own(first.address, undefined, TO_THE_END);
  await visit("duel-result", await passRound(duel.link, [NAMES[1]]));
  const bloom = await own("/new", { game: "bloom-daily" }, TO_THE_END);
  await own(await passRound(bloom.link, NAMES.slice(1, 3)));
  await visit("bloom-table", bloom.address);
  await visit("bloom-review", viewOf(bloom.address, "review"));
  await unfold("bloom-review-unfolded");
  await press("bloom-retry", "[data-mistake] .big");
  await visit("bloom-verdict", viewOf(bloom.address, "review?piece=2&try=e4&turn=1"));
  await asStranger("bloom-retry-warning", viewOf(bloom.address, "review?piece=2"));
  await reach("bloom-fifty", "/new", { game: "bloom-duel" }, 3);
}

async function bloom({ page, own, visit, reach, press, unfold }) {
  await own("/settings", { rule: "rows", theme: "system", you: NAMES[0], time: "on" });
  await visit("bloom-hint", `${goldenPath("bloom")}?hint`);
  await visit("bloom", goldenPath("bloom"));
  await unfold("bloom-end");
  const round = await reach("bloom-start", "/new", { game: "bloom" });
  const begun = await own(round.address, undefined, 2);
  await visit("settings", "/settings", { referer: begun.address });
  await page.check("[type=radio][value=groups]");
  await press("switch-rule", "form .big");
  await reach("bloom-result", begun.address, undefined, TO_THE_END);
  await own("/new", { game: "bloom", rule: "groups" }, 3);
}

/** It ends on the next day, a Monday. */
async function groups({ page, look, visit, reach, asStranger, unfold, turnTo }) {
  const player = new Member(MEMBERS[0], page);
  const [family, office] = [await player.start("Montgomery-Wolfgango"), await player.start("Office")];
  await visit("group-alone", family.link);
  await asStranger("group-first-invitation", family.link);
  await new Member(MEMBERS[1], page, { hasCookies: false }).join(office);
  for (const [seed, name] of MEMBERS.slice(1, -1).entries()) {
    const member = new Member(name, page, { hasCookies: false });
    await member.join(family);
    if (seed < 8) await member.playDaily({ seed });
  }
  await player.join(family, MEMBERS.at(-1));
  await player.catchUp();
  await asStranger("group-newcomer", family.link);
  await page.goto(family.link);
  await unfold("group-unfolded");
  const other = await page.locator("[name=remove] option").last().getAttribute("value");
  await visit("group-strike", `${family.link}?strike=${await page.locator("[name=strike]").inputValue()}`);
  await visit("group-remove", `${family.link}?remove=${other}`);
  await visit("group-leave", `${family.link}?leave`);
  await reach("group-namesake", family.link, { move: "join", ask: "on", you: MEMBERS[1] });
  await reach("group-guest", family.link, { move: "join", ask: "on", guest: "on", you: MEMBERS[1] });
  await visit("groups", "/groups");

  turnTo(dateOf(1, 0));
  await page.goto(family.link);
  await page.locator(".menu > details:has(.days)").evaluate((fold) => (fold.open = true));
  await look("group-monday");
  await visit("group-won", `${family.link}?of=${dateOf(0, 0)}`);
  await reach("group-result", family.link, { move: "play" }, TO_THE_END);
  await unfold("group-result-unfolded");
}

async function lastVisit({ page, visit, asStranger, unfold }) {
  await visit("home-busy", "/");
  await unfold("home-unfolded");
  await page.goto("/stats");
  await unfold("stats");
  await asStranger("personal-link", await page.locator("[data-share]").getAttribute("data-share"));
}

/**
 * Goes through the site, and looks at each page, or at those whose names match the pattern in `PAGES`.
 * @param {import("@playwright/test").Page} page
 * @param {(date: string) => void} turnTo Sets the date of the page's server.
 * @param {(name: string) => Promise<void> | void} look
 */
export async function tour(page, turnTo, look) {
  const wanted = new RegExp(process.env.PAGES ?? "");
  const names = [];
  const lookIfWanted = async (name) => {
    names.push(name);
    if (wanted.test(name)) await look(name);
  };
  turnTo(dateOf(0, 6));
  for (const leg of [firstVisit, alone, friends, pad, dailies, bloom, groups, lastVisit]) await leg(guide(page, lookIfWanted, turnTo));
  if (!names.some((name) => wanted.test(name))) throw new Error(`PAGES matches none of ${names.join(", ")}`);
}
