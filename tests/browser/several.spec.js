/** Several people, each with a cookie jar of their own and no script. */

import { expect, test } from "./fixtures.js";
import { playThrough, playTurn, press, start, state, values } from "./play.js";
import { passTurns } from "./requests.js";

test.use({ javaScriptEnabled: false, reducedMotion: "reduce" });

const NAMES = ["Ana", "Александра Смирнова", "प्रियंका", "Mum & Dad", "مريم", "Flo", "Gus", "Hal"];

const linkOf = (page) => page.locator("[data-share]").getAttribute("data-share");
const tableOf = async (page) => [await values(page, "id"), await values(page, "result")];

/** Opens a challenge, plays it under a name, and gives the link to send on. */
async function answer(page, link, player) {
  await page.goto(link);
  // Only a player who has no name yet is asked for one.
  if (await page.locator("[name=you]").isVisible()) await page.fill("[name=you]", NAMES[player]);
  await press(page, "[value=accept]");
  await playThrough(page, player);
  return linkOf(page);
}

async function startDaily(page) {
  await start(page, "daily");
  await playThrough(page, 0);
  return linkOf(page);
}

async function setName(page, name) {
  await page.goto("/settings");
  await page.fill("[name=you]", name);
  await press(page, "form .big");
}

test("five answer one challenge at once, and all then have the same scores", async ({ newPhone }) => {
  const phones = await Promise.all(NAMES.slice(0, 6).map(newPhone));
  const openAll = (links) =>
    Promise.all(
      phones.map(async (phone) => {
        for (const link of links) await phone.goto(link);
      }),
    );

  await setName(phones[0], NAMES[0]);
  const challenge = await startDaily(phones[0]);
  await openAll(await Promise.all([1, 2, 3, 4, 5].map((player) => answer(phones[player], challenge, player))));
  const tables = [];
  for (const phone of phones) {
    await phone.goto("/daily");
    await expect(phone.locator("[data-own]")).toHaveCount(1);
    tables.push(await tableOf(phone));
  }
  expect(tables[0][0]).toHaveLength(6);
  expect(tables).toEqual(phones.map(() => tables[0]));
});

test.describe("with cookies blocked", () => {
  test.use({ blocksCookies: true });

  test("a link passed from one to the next gathers eight", async ({ page }) => {
    let link = await startDaily(page);
    for (let player = 1; player < 8; player++) link = await answer(page, link, player);
    await page.goto(link);
    expect((await values(page, "name")).sort()).toEqual(["A friend", ...NAMES.slice(1)].sort());
  });
});

async function seat(page, names, isTogether) {
  await page.goto("/");
  for (const [place, name] of names.entries()) {
    const field = page.locator(`[name=${["you", "friend"][place] ?? `friend${place}`}]`);
    if (!(await field.isVisible())) await field.locator("xpath=ancestor::details[1]/summary").press("Enter");
    await field.fill(name);
  }
  await page.locator("[name=together]").setChecked(isTogether);
  await press(page, "[value=friend]");
}

test("four players who each open every link finish a game and agree on the result", async ({ newPhone }) => {
  const phones = await Promise.all(NAMES.slice(0, 4).map(newPhone));
  await seat(phones[0], NAMES.slice(0, 4), false);
  // The first two rounds and the last are played by the keys, and those between are posted.
  for (const turn of [0, 1, 2, 3, 4, 5, 6, 7, 48, 49, 50, 51]) {
    const mover = phones[turn % 4];
    expect(await state(mover, "turn")).toBe(`${turn % 4}`);
    await playTurn(mover);
    const link = await passTurns(mover, await linkOf(mover), turn === 7 ? 40 : 0);
    await Promise.all(phones.filter((phone) => phone !== mover).map((phone) => phone.goto(link)));
  }
  const results = await Promise.all(phones.map(async (phone) => [await state(phone, "winner"), await values(phone, "total")]));
  expect(results[0][1]).toHaveLength(4);
  expect(results).toEqual(phones.map(() => results[0]));
  expect(await Promise.all(phones.map((phone) => state(phone, "you")))).toEqual(["0", "1", "2", "3"]);
});

test("six finish a game on one phone", async ({ page }) => {
  await seat(page, ["Ana", "Ben", "Cy", "Di", "Ed", "Flo"], true);
  await playThrough(page, 0, 78);
  expect([await state(page, "status"), await state(page, "you")]).toEqual(["over", "0 1 2 3 4 5"]);
  await expect(page.locator("[data-box]")).toHaveCount(78);
});
