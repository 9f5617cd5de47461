/** A whole round of 50 and its review, on a short phone, in each way that people play. */

import { withCookiesOf } from "./client.js";
import { expect, test } from "./fixtures.js";
import { goldenPath } from "./golden.js";
import { fitFaults } from "./layout.js";
import { leadsOn, state, touch } from "./play.js";

/** The moves with which the computer placed all 50 pieces of a golden daily, each a cell and its quarter turns. */
const MOVES = `
  c30 a32 d50 a20 b50 c41 c10 a10 a43 c11 c20 d20 a12 d10 e33 a20 d31 d50 b40 c41 b50 a30 c31 a52 a30
  a23 a33 b33 b20 a10 b12 c50 d41 a30 a41 e33 c30 e23 d52 d30 d23 c30 d31 b50 a50 c10 e33 b20 c41 d10
`.match(/\w+/g);
/** So many at each end are made through the page. Those between are posted, unless `ALL_MOVES` is set. */
const BY_HAND = process.env.ALL_MOVES ? 25 : 4;

test.use({ viewport: { width: 375, height: 548 }, contextOptions: { reducedMotion: "reduce" } });

async function arrowTo(page, cell) {
  const cursor = () => page.locator(".cell").evaluateAll((cells) => cells.findIndex((tag) => tag.contains(document.activeElement)));
  if ((await cursor()) < 0) await page.keyboard.press("ArrowUp");
  const at = await cursor();
  const [across, down] = ["abcde".indexOf(cell[0]) - (at % 5), cell[1] - 1 - Math.floor(at / 5)];
  for (let step = 0; step < Math.abs(across); step++) await page.keyboard.press(across > 0 ? "ArrowRight" : "ArrowLeft");
  for (let step = 0; step < Math.abs(down); step++) await page.keyboard.press(down > 0 ? "ArrowDown" : "ArrowUp");
}

const WAYS = {
  "by touch": {
    options: { hasTouch: true, isMobile: true },
    rotate: (page) => touch(page.locator(".piece")),
    place: (page, cell) => touch(page.locator(`[value=${cell}]`)),
    use: (page, selector) => touch(page.locator(selector).first()),
  },
  "by keyboard": {
    options: {},
    rotate: (page) => page.keyboard.press("r"),
    place: (page, cell) => arrowTo(page, cell).then(() => page.keyboard.press("Enter")),
    use: (page, selector) => page.press(selector, "Enter"),
  },
  "with script off": {
    options: { javaScriptEnabled: false },
    rotate: (page) => leadsOn(page, () => page.press("[value=rotate]", "Enter")),
    place: (page, cell) => page.press(`[value=${cell}]`, "Enter"),
    use: (page, selector) => page.press(selector, "Enter"),
  },
};

for (const [way, { options, rotate, place, use }] of Object.entries(WAYS)) {
  test.describe(way, () => {
    test.use(options);

    test("a round of 50 is played to its end with all in view, and then reviewed", async ({ page }) => {
      const play = async (moves) => {
        for (const [column, row, turns] of moves) {
          for (const part of [".counts", ".coming", ".target"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
          expect(await page.evaluate(fitFaults)).toEqual([]);
          for (let turn = 0; turn < turns; turn++) await rotate(page);
          await leadsOn(page, () => place(page, column + row));
        }
      };
      await page.goto(goldenPath("version 3: round of 50, not begun"));
      await play(MOVES.slice(0, BY_HAND));
      const later = await withCookiesOf(page, async (client) => {
        for (const [column, row, turn] of MOVES.slice(BY_HAND, -BY_HAND)) await client.open(client.address, { move: column + row, turn });
        return client.address;
      });
      await page.goto(later);
      await play(MOVES.slice(-BY_HAND));
      expect([await state(page, "end"), await state(page, "medal")]).toEqual(["placed", "gold"]);

      await leadsOn(page, () => use(page, "[href$=review]"));
      await leadsOn(page, () => use(page, "#earlier"));
      await expect(page.locator("#boards h2")).toHaveText("Move 49 of 50");
      await expect(page.locator("#boards .boards")).toBeInViewport();
      await page.locator("#slider").press("Home");
      if (options.javaScriptEnabled === false) await use(page, ".slider button");
      else await expect(page.locator("main:not([aria-busy]) #slider")).toBeFocused();
      await expect(page.locator("main")).toHaveAttribute("data-par-board", ".".repeat(25));
    });
  });
}
