/** A family's mistakes in a friend game, with script and without, each person on a phone of their own. */

import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, test } from "./fixtures.js";
import { playTurn, press, showMoreWays, sitAs, start, state, values } from "./play.js";
import { byRequests } from "./requests.js";
import { enterSite } from "./scripted.js";

const THREE = { game: "friend", you: "Ana", friend: "Ben", friend2: "Cy" };

const linkOf = (page) => page.locator("[data-share]").getAttribute("data-share");
const unfold = (page, words) => page.locator("summary", { hasText: words }).press("Enter");

/** Opens a game of three on Ana's phone, after so many turns. */
async function startForThree(page, turns) {
  await page.goto((await byRequests(page, "/new", THREE, turns)).address);
}

for (const javaScriptEnabled of [false, true]) {
  test.describe(javaScriptEnabled ? "with script" : "without script", () => {
    test.use({ javaScriptEnabled, reducedMotion: "reduce", viewport: { width: 360, height: 640 } });
    test.beforeEach(({ page }) => (javaScriptEnabled ? enterSite(page, "/") : page.goto("/")));

    test("a slipped box is undone, and the computer plays for someone who is away", async ({ page, newPhone }) => {
      await startForThree(page);
      await press(page, ".roll");
      const dice = await values(page, "face");
      await press(page, "[value=chance]");
      await press(page, "[value=undo]");
      expect(await values(page, "face")).toEqual(dice);
      await playTurn(page);

      await unfold(page, "Players");
      await unfold(page, "Is Ben away?");
      await press(page, "[value=stand-in]");
      const cy = await newPhone();
      await cy.goto(await linkOf(page));
      await expect(cy.locator("#status")).toContainText("The computer played Ben's turn.");
      expect([await state(cy, "turn"), await state(cy, "stood-in")]).toEqual(["2", "1"]);
    });

    test("a newcomer is asked who they are, and a turn for the wrong player is taken back on every phone", async ({ page, newPhone }) => {
      await startForThree(page, 1);
      const [forBen, ben, cy] = [await linkOf(page), await newPhone(), await newPhone()];
      await cy.goto(forBen);
      await expect(cy.locator(".roll")).toHaveCount(0);
      await expect(cy.locator("[data-asks=seat] [value=watch]")).toBeInViewport({ ratio: 1 });
      await playTurn(cy);
      const wrong = await linkOf(cy);
      for (const phone of [page, ben]) await phone.goto(wrong);
      await sitAs(ben, 1);

      await unfold(cy, "Players");
      await sitAs(cy, 2);
      await expect(cy.locator("h1")).toBeInViewport({ ratio: 1 });
      for (const phone of [page, ben]) {
        await phone.goto(await linkOf(cy));
        await expect(phone.locator("[data-notice=taken-back]")).toContainText("Cy played Ben's turn 1 by mistake");
      }
      await cy.goto(wrong);
      expect(await state(cy, "turn")).toBe("1");
      await playTurn(ben);
      await cy.goto(await linkOf(ben));
      await expect(cy.locator(".roll")).toBeVisible();
      await expect(cy.locator("[data-notice]")).toHaveCount(0);
    });

    test("two branches are shown with a question, and the answer travels", async ({ page, newPhone }) => {
      await startForThree(page, 1);
      const [forBen, ben, other] = [await linkOf(page), await newPhone(), await newPhone()];
      for (const phone of [ben, other]) {
        await phone.goto(forBen);
        await sitAs(phone, 1);
        await press(phone, ".roll");
      }
      await press(ben, ".roll");
      for (const phone of [ben, other]) await press(phone, "[value=chance]");
      await page.goto(await linkOf(other));
      await ben.goto(await linkOf(other));
      await expect(ben.locator("[data-asks=branch] [data-notice]")).toContainText("Ben's turn 1 was played twice");
      await press(ben, "[value=keep]");
      await page.goto(await linkOf(ben));
      await expect(page.locator("[data-notice=taken-back]")).toContainText("Ben chose which one counts.");
      expect(await values(page, "total")).toEqual(await values(ben, "total"));
    });

    test("a watcher's turn goes with their seat", async ({ page, newPhone }) => {
      await startForThree(page, 1);
      const watcher = await newPhone();
      await watcher.goto(await linkOf(page));
      await playTurn(watcher);
      await unfold(watcher, "Players");
      await press(watcher, "[value=watch]");
      expect([await state(watcher, "turn"), await state(watcher, "you")]).toEqual(["1", null]);
      await expect(watcher.locator("h1")).toBeInViewport({ ratio: 1 });
    });

    test("Back does not bring back a box that was undone", async ({ page }) => {
      for (const form of [THREE, { game: "practice" }]) {
        await page.goto((await byRequests(page, "/new", form)).address);
        await press(page, ".roll");
        await press(page, "[value=chance]");
        // With script a move adds nothing to the history, so its page is put there.
        if (javaScriptEnabled) await page.goto(`${page.url()}?again`);
        await press(page, "[value=undo]");
        await page.goBack();
        await expect(page.locator("[value=chance][data-offer]")).toBeVisible();
      }
    });

    test("a game goes from one phone to two, and sending leads to the next game that waits", async ({ page, newPhone }) => {
      await byRequests(page, "/new", { game: "friend", you: "Ana", friend: "Lee" });
      await page.goto((await byRequests(page, "/new", { game: "friend", you: "Ana", friend: "Ben", together: "on" }, 1)).address);
      await unfold(page, "Players");
      await press(page, "[value=apart]");
      await expect(page.locator(".big:visible")).toHaveText("Send to Ben");
      const ben = await newPhone();
      await ben.goto(await linkOf(page));
      await playTurn(ben);
      expect(await state(ben, "you")).toBe("1");

      await showMoreWays(page);
      await page.locator(javaScriptEnabled ? ".copy" : "[value=sent]").press("Enter");
      await expect(page.locator(".big:visible")).toContainText("Ana: 0, Lee: 0");
      await press(page, ".onward");
      await expect(page.locator(".roll")).toBeVisible();
    });

    test.describe("with cookies blocked", () => {
      test.use({ blocksCookies: true });

      test("a Send page that is opened again asks who is there", async ({ page }) => {
        await start(page, "friend", { you: "Ana", friend: "Ben" });
        await playTurn(page);
        await page.goto(page.url());
        await expect(page.locator(".big")).toHaveCount(0);
        await sitAs(page, 0);
        await expect(page.locator(".big")).toHaveText("Send to Ben");
      });
    });

    test("a turn leads the home page until it is sent", async ({ page }) => {
      await startForThree(page, 1);
      await page.goto("/");
      await expect(page.getByText("Now send the link")).toBeInViewport();
      await press(page, ".games a");
      await showMoreWays(page);
      const noted = page.waitForResponse((answer) => answer.request().postData()?.includes("move=sent"));
      await page.locator(javaScriptEnabled ? ".copy" : "[value=sent]").press("Enter");
      await noted;
      await expect(page.locator("[value=undo]")).toHaveCount(0);
      await page.goto("/");
      await expect(page.locator(".games")).toContainText("It is Ben's turn");
    });

    test("the QR code of a game and of the personal link scans in the dark", async ({ page }) => {
      await page.emulateMedia({ colorScheme: "dark" });
      const { address } = await byRequests(page, "/new", THREE, 1);
      for (const path of [address, "/stats"]) {
        await page.goto(path);
        await page.locator("details:has(img)").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
        const code = page.locator(".code img");
        await code.scrollIntoViewIfNeeded();
        await expect(code).not.toHaveJSProperty("naturalWidth", 0);
        const { data, width, height } = PNG.sync.read(await page.screenshot());
        expect(jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: "dontInvert" })?.data).toBe(await linkOf(page));
      }
    });
  });
}

/** The names and totals whose visible parts cover one another. */
function overlaps() {
  const parts = [...document.querySelectorAll(":is(.chip, .sheet, .ranking, .since) :is(bdi, b, td)")]
    .filter((part) => part.checkVisibility() && !part.querySelector("bdi, b") && part.textContent.trim())
    .map((part) => ({ part, box: part.getBoundingClientRect() }));
  const shared = (one, other, from, to) => Math.min(one[to], other[to]) - Math.max(one[from], other[from]);
  const cover = (one, other) => shared(one, other, "left", "right") > 1 && shared(one, other, "top", "bottom") > 3;
  const layer = ({ part }) => part.closest("details[open]");
  const pairs = parts.flatMap((one, place) => parts.slice(0, place).map((other) => [one, other]));
  const faults = pairs.filter(([one, other]) => layer(one) === layer(other) && cover(one.box, other.box));
  return { parts: parts.length, faults: faults.map((pair) => pair.map(({ part }) => part.textContent).join(" / ")) };
}

test("on a small phone six names and their totals stay clear of one another", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await enterSite(page, "/");
  const fields = ["you", "friend", "friend2", "friend3", "friend4", "friend5"];
  const names = Object.fromEntries(fields.map((field, seat) => [field, `Wilhelmina ${seat}`]));
  const { address } = await byRequests(page, "/new", { game: "friend", together: "on", ...names }, 73);
  for (const [width, height] of [[320, 454], [360, 560]]) {
    await page.setViewportSize({ width, height });
    for (const path of [address, `${address.split("?")[0]}/send?again`]) {
      await page.goto(path);
      await page.locator(".everyone").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
      const { parts, faults } = await page.evaluate(overlaps);
      expect(parts).toBeGreaterThan(12);
      expect(faults).toEqual([]);
    }
  }
});
