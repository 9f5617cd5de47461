import { axeFaults } from "./axe.js";
import { PAIR, diceOnBoard, openRound, playUntil } from "./bloom.js";
import { expect, test } from "./fixtures.js";
import { goldenPath } from "./golden.js";
import { fitFaults, textFaults } from "./layout.js";
import { leadsOn, state } from "./play.js";
import { byRequests } from "./requests.js";
import { CRAMPED, ORDINARY, screenChanger } from "./screens.js";

/** Parts of the game that are off the screen's sides or lie on each other, and a board that is no square. */
function boardFaults() {
  const parts = [...document.querySelectorAll(".bar > *, .news, .board, .piece, .coming, .target, .tray > * > .button")];
  const boxes = parts.map((tag) => [tag.className, tag.getBoundingClientRect()]);
  const { width, height } = document.querySelector(".board").getBoundingClientRect();
  const faults = width > 170 && Math.abs(width - height) < 1 ? [] : [`a board of ${width} by ${height}`];
  boxes.forEach(([name, a], place) => {
    if (a.left < 0 || a.right > innerWidth) faults.push(`off screen: ${name}`);
    for (const [other, b] of boxes.slice(place + 1)) {
      const depths = [a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top];
      if (Math.min(...depths) > 1) faults.push(`overlap: ${name} | ${other}`);
    }
  });
  return faults;
}

/** Calls `look(name)` in each state of a round, with the clock and a best score in view. */
async function eachState(page, look) {
  await playUntil(page, /data-score="\d\d\d"/);
  await byRequests(page, page.url(), { move: "end" });
  await byRequests(page, "/settings", { time: "on" });
  await openRound(page, PAIR);
  await look("the first move");
  await page.click("[value=e3]", { force: true });
  await look("a piece that does not fit");
  await playUntil(page, /That wins bronze/);
  await look("a pop that wins a medal");
  await page.goto(`${page.url()}?hint`);
  await look("a hint");
  await page.click(".game-menu > summary");
  await page.click(".ending summary");
  await look("the question before ending");
  await page.goto(goldenPath("bloom-daily that answers a challenge"));
  await look("someone else's round");
  await page.goto((await byRequests(page, "/new", { game: "bloom-duel" })).address);
  await look("a first round of 50");
}

test("a round passes axe, fits ordinary screens whole, and on cramped ones has nothing covered or cut off", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const changeTo = await screenChanger(page);
  await eachState(page, async (name) => {
    for (const [screen, size] of Object.entries({ ...CRAMPED, ...ORDINARY })) {
      await changeTo(size);
      const mustFit = screen in ORDINARY || screen.startsWith("320 px");
      for (const faults of [boardFaults, textFaults, ...(mustFit ? [fitFaults] : [])]) {
        expect.soft(await page.evaluate(faults), `${name} on ${screen}`).toEqual([]);
      }
    }
    await changeTo(ORDINARY.narrow);
    expect.soft(await axeFaults(page), name).toEqual([]);
  });
});

test("text follows a browser font of 32 px", async ({ page }) => {
  await openRound(page, PAIR);
  const changeTo = await screenChanger(page);
  const sizesAt = async (font) => {
    await changeTo([390, 664, font]);
    const texts = page.locator(".counts b, .goal, .status, .tray .button");
    return texts.evaluateAll((tags) => tags.map((tag) => parseFloat(getComputedStyle(tag).fontSize)));
  };
  expect((await sizesAt(16)).map((size) => 2 * size)).toEqual(await sizesAt(32));
});

test("on a desktop the board fills the height under a header at the top", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await openRound(page, PAIR);
  expect((await page.locator(".bar").boundingBox()).y).toBeLessThan(10);
  expect((await page.locator(".board").boundingBox()).height).toBeGreaterThan(750);
});

test("a round is played without what iOS 15.0 lacks", async ({ page, port }) => {
  const NEWER = /(?<=\d)(cq\w+|[sdl]v[hw])\b|container-type|:has(?=\()|:focus-visible|color-mix/g;
  await page.route("**/*.css", async (route) => {
    const response = await route.fetch({ url: `http://127.0.0.1:${port}${new URL(route.request().url()).pathname}` });
    await route.fulfill({ response, body: (await response.text()).replace(NEWER, "$&-unknown") });
  });
  await page.addInitScript(() => {
    delete AbortSignal.timeout;
    delete HTMLFormElement.prototype.requestSubmit;
    delete SubmitEvent.prototype.submitter;
  });
  // An iPhone 7 counts its toolbars in 100vh.
  await page.setViewportSize({ width: 375, height: 628 });
  const piece = await openRound(page, PAIR);
  expect([await page.evaluate(boardFaults), await page.evaluate(fitFaults)]).toEqual([[], []]);
  const tray = await page.locator(".tray").boundingBox();
  expect(tray.y + tray.height).toBeLessThan(548);
  await page.click("[value=rotate]");
  await leadsOn(page, () => page.click("[value=a1]"));
  expect(await diceOnBoard(page, "button .d")).toEqual({ a1: piece[0], a2: piece[1] });
});

test("Rotate has a word and an icon that need no SVG", async ({ page }) => {
  await openRound(page, PAIR);
  await expect(page.locator("svg")).toHaveCount(0);
  await expect(page.locator("[value=rotate]")).toHaveText("Rotate");
  await expect(page.locator("[value=rotate] i")).toHaveCSS("border-top-width", "3px");
});

for (const colorScheme of ["light", "dark"]) {
  test(`in ${colorScheme} forced colours the ring, the cells and the cursor have the text's colour`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, forcedColors: "active" });
    await openRound(page, PAIR);
    await page.keyboard.press("ArrowUp");
    const [text, ring, edge, cursor] = await page.evaluate(() => {
      const style = (selector, part) => getComputedStyle(document.querySelector(selector), part);
      const { borderTopWidth, borderTopColor } = style(".cell", "::before");
      const ring = style(".piece .d").outlineColor;
      return [style(".status").color, ring, `${borderTopWidth} ${borderTopColor}`, style(":focus").outlineWidth];
    });
    expect([ring, edge, cursor]).toEqual([text, `1px ${text}`, "3px"]);
  });
}

test("on a right-to-left page the board and the piece still run from left to right", async ({ page }) => {
  await openRound(page, PAIR);
  await page.evaluate(() => (document.dir = "rtl"));
  const lefts = (selector) => page.locator(selector).evaluateAll((tags) => tags.map((tag) => tag.getBoundingClientRect().x));
  const [[a1, b1], [first, second], [rotate, hint]] = await Promise.all(
    [".cell", ".piece .d", ".spin, .hint"].map(lefts),
  );
  expect([a1 < b1, first < second, rotate < hint]).toEqual([true, true, true]);
  expect(await page.evaluate(boardFaults)).toEqual([]);
});

test.describe("with script off", () => {
  test.use({ javaScriptEnabled: false });

  test("a tap on the far end of a hint's outline plays it", async ({ page }) => {
    await page.goto(goldenPath("bloom"));
    await leadsOn(page, () => page.click(".hint a"));
    const hinted = await diceOnBoard(page, ".hinted .d");
    expect(Object.values(hinted).sort()).toEqual(["2", "3"]);
    await leadsOn(page, () => page.locator(".hinted").last().click());
    expect(await state(page, "moves")).toBe("10");
    expect(await diceOnBoard(page, ".d")).toMatchObject(hinted);
  });
});
