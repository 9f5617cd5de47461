import { PAIR, SINGLE, centre, diceOnBoard, holdMoves, openRound, playUntil, touchDrag } from "./bloom.js";
import { expect, test } from "./fixtures.js";
import { click, leadsOn, press, state, touch } from "./play.js";
import { byRequests } from "./requests.js";
import { enterSite } from "./scripted.js";

const NO_FIT = /does not fit/;

const boardOf = (marks) => marks.padEnd(25, ".");

const cursor = (page) =>
  page.locator(".cell").evaluateAll((cells) => cells.findIndex((cell) => cell.contains(document.activeElement)));

test.describe("by mouse", () => {
  test("rotation needs no request, and a drag places the pair as it lies", async ({ page }) => {
    const piece = await openRound(page, PAIR);
    const address = page.url();
    for (const control of ["[value=rotate]", ".piece", "[value=rotate]"]) await page.click(control);
    expect([page.url(), await state(page, "lie")]).toEqual([address, "down"]);
    await expect(page.locator(".board :disabled")).toHaveText([/a5/, /b5/, /c5/, /d5/, /e5/]);
    const [from, to] = [await centre(page, ".piece .d"), await centre(page, "[value=b1]")];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 5 });
    expect(await diceOnBoard(page, ".ghost")).toEqual({ b1: piece[1], b2: piece[0] });
    await leadsOn(page, () => page.mouse.up());
    expect(await state(page, "board")).toBe(boardOf(`.${piece[1]}....${piece[0]}`));
  });

  test("a turn is kept through a hint and a reload", async ({ page }) => {
    const piece = await openRound(page, PAIR);
    const tray = () => Promise.all([state(page, "lie"), page.locator(".piece .d").allTextContents()]);
    await page.click("[value=rotate]");
    await page.reload();
    expect(await tray()).toEqual(["down", [...piece]]);
    await press(page, ".hint a");
    expect(await tray()).toEqual(["down", [...piece]]);
    await page.click("[value=rotate]");
    await page.reload();
    expect(await tray()).toEqual(["across", [...piece].reverse()]);
    await press(page, "[value=a1]");
    expect(await state(page, "board")).toBe(boardOf(piece[1] + piece[0]));
  });

  test("a ghost of the piece follows the pointer and turns, where the piece fits", async ({ page }) => {
    const piece = await openRound(page, PAIR);
    await page.hover("[value=b2]");
    expect(await diceOnBoard(page, ".ghost")).toEqual({ b2: piece[0], c2: piece[1] });
    await page.keyboard.press("r");
    expect(await diceOnBoard(page, ".ghost")).toEqual({ b2: piece[0], b3: piece[1] });
    await page.hover("[value=b5]", { force: true });
    expect(await diceOnBoard(page, ".ghost")).toEqual({});
  });

  test("empty cells have one look, and one where the piece does not fit says so", async ({ page }) => {
    await openRound(page, PAIR);
    const looks = await page.locator(".cell").evaluateAll((cells) =>
      cells.map((cell) =>
        [getComputedStyle(cell, "::before"), getComputedStyle(cell.firstElementChild)]
          .map(({ background, boxShadow, opacity }) => [background, boxShadow, opacity])
          .join(),
      ),
    );
    expect(new Set(looks).size).toBe(1);
    await page.click("[value=e3]", { force: true });
    await expect(page.getByRole("alert")).toHaveText(NO_FIT);
    await page.click("[value=rotate]");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 553 } });

  test("the piece rides above the finger and lands under itself", async ({ page }) => {
    const piece = await openRound(page, PAIR);
    const target = await centre(page, "[value=b2]");
    await leadsOn(page, await touchDrag(page, await centre(page, ".piece .d"), { x: target.x, y: target.y + 64 }));
    expect((await state(page, "board")).slice(6, 8)).toBe(piece);
  });

  test("a die that is brought back to any part of the tray returns", async ({ page }) => {
    await openRound(page, SINGLE);
    const [home, above] = [await centre(page, ".piece .d"), await centre(page, "[value=c3]")];
    const tray = await page.locator(".tray").boundingBox();
    for (const y of [home.y, tray.y + 1]) {
      const lift = await touchDrag(page, home, above, { x: home.x, y });
      await lift();
      await expect.poll(() => centre(page, ".piece .d")).toEqual(home);
      expect([await state(page, "moves"), await diceOnBoard(page, ".d")]).toEqual(["0", {}]);
    }
  });

  for (const [width, height] of [[375, 553], [568, 320], [740, 330]]) {
    test(`at ${width}x${height} a finger on the bottom row puts the piece there`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      const piece = await openRound(page, SINGLE);
      const [home, target] = [await centre(page, ".piece .d"), await centre(page, "[value=b5]")];
      await leadsOn(page, await touchDrag(page, { x: home.x, y: home.y + 40 }, target));
      expect(await diceOnBoard(page, "button .d")).toEqual({ b5: piece });
    });
  }

  test("a drag downwards does not scroll the page, and a drop that does not fit slides home", async ({ page }) => {
    await openRound(page, PAIR);
    await page.evaluate(() => {
      document.body.style.height = "2000px";
      scrollTo(0, 100);
    });
    const [home, edge] = [await centre(page, ".piece .d"), await centre(page, "[value=e2]")];
    for (const to of [{ x: home.x, y: home.y + 120 }, { x: edge.x, y: edge.y + 64 }]) {
      const lift = await touchDrag(page, home, to);
      await expect.poll(() => centre(page, ".piece .d")).not.toEqual(home);
      await lift();
      await expect.poll(() => centre(page, ".piece .d")).toEqual(home);
      expect([await page.evaluate(() => scrollY), await diceOnBoard(page, ".d")]).toEqual([100, {}]);
    }
    await expect(page.getByRole("alert")).toHaveText(NO_FIT);
  });

  test("a drop on a die goes back, and the page says why", async ({ page }) => {
    await openRound(page, SINGLE);
    await press(page, "[value=b2]");
    const [home, taken] = [await centre(page, ".piece .d"), await centre(page, "[value=b2]")];
    const lift = await touchDrag(page, home, { x: taken.x, y: taken.y + 64 });
    await lift();
    await expect(page.getByRole("alert")).toHaveText(NO_FIT);
    await expect.poll(() => centre(page, ".piece .d")).toEqual(home);
    expect(await state(page, "moves")).toBe("1");
  });

  test("a turn of the piece takes the hint away, so its cells take the piece as it lies", async ({ page }) => {
    await openRound(page, PAIR);
    await press(page, ".hint a");
    const [[first], piece] = [Object.keys(await diceOnBoard(page, ".hinted .d")), await state(page, "piece")];
    for (let turns = 0; turns < 2; turns++) await page.press("[value=rotate]", "Enter");
    await expect(page.locator(".hinted, #hint")).toHaveCount(0);
    await expect(page.locator("#status")).not.toContainText(/outline|Hint/);
    await expect(page.locator(".hint a")).toBeVisible();
    await leadsOn(page, () => touch(page.locator(`.board [value=${first}]`)));
    expect(await diceOnBoard(page, "button .d")).toMatchObject({ [first]: piece[1] });
  });

  test("Save is in view in Settings, wherever the page is scrolled to", async ({ page }) => {
    await page.goto("/settings");
    for (const setting of ["[name=time]", "[name=you]", "[name=lang][value=ar]"]) {
      await page.locator(setting).focus();
      await expect(page.locator(".save button")).toBeInViewport({ ratio: 1 });
      const [field, save] = await Promise.all([setting, ".save"].map((part) => page.locator(part).boundingBox()));
      expect(field.y + field.height).toBeLessThanOrEqual(save.y);
    }
  });
});

test.describe("by keyboard", () => {
  test("a round is played to its end by keyboard alone", async ({ page }) => {
    await openRound(page, PAIR);
    await page.keyboard.press("ArrowUp");
    while ((await state(page, "status")) === "playing") {
      if (!(await page.locator(".board button:enabled").count())) await page.keyboard.press("r");
      const goal = await page.locator(".board button").evaluateAll((cells) => cells.findIndex((cell) => !cell.disabled));
      const at = await cursor(page);
      expect(at).toBeGreaterThanOrEqual(0);
      const [across, down] = [(goal % 5) - (at % 5), Math.floor(goal / 5) - Math.floor(at / 5)];
      for (let step = 0; step < Math.abs(across); step++) await page.keyboard.press(across > 0 ? "ArrowRight" : "ArrowLeft");
      for (let step = 0; step < Math.abs(down); step++) await page.keyboard.press(down > 0 ? "ArrowDown" : "ArrowUp");
      await leadsOn(page, () => page.keyboard.press("Enter"));
    }
    expect(Number(await state(page, "moves"))).toBeGreaterThan(11);
  });

  test("an arrow pressed before the answer keeps its place, and the move is spoken", async ({ page }) => {
    await openRound(page, PAIR);
    const release = await holdMoves(page);
    for (const key of ["ArrowUp", "Enter", "ArrowDown", "ArrowLeft"]) await page.keyboard.press(key);
    await leadsOn(page, release);
    await expect(page.locator("[value=b4]")).toBeFocused();
    await expect(page.locator("body > [aria-live]")).toContainText("Piece:");
  });

  test("Enter where nothing fits gives a message, on an empty cell and on a die", async ({ page }) => {
    const piece = await openRound(page, PAIR);
    for (const key of ["ArrowUp", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await expect(page.getByRole("alert")).toHaveText(NO_FIT);
    await page.keyboard.press("ArrowLeft");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await leadsOn(page, () => page.keyboard.press("Enter"));
    await expect(page.locator(":focus")).toHaveAccessibleName(`d3, ${piece[0].replace("J", "joker")}`);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toHaveText(NO_FIT);
  });

  test("Escape closes the question about ending the round, wherever the focus is", async ({ page }) => {
    await openRound(page, PAIR);
    for (const focused of ["[value=end]", "[value=a1]"]) {
      await page.press(".game-menu > summary", "Enter");
      await page.locator(".ending").evaluate((fold) => (fold.open = true));
      await page.press(focused, "Escape");
      await expect(page.locator("[value=end]")).toBeHidden();
      await expect(page.locator(".game-menu > summary")).toBeFocused();
    }
  });

  test("a hint is asked for and taken with Enter", async ({ page }) => {
    await openRound(page, PAIR);
    await press(page, ".hint a");
    await expect(page.locator("#hint")).toBeFocused();
    await expect(page.locator("body > [aria-live]")).toContainText(/Hint: \w+ on [a-e][1-5] and/);
    await leadsOn(page, () => page.keyboard.press("Enter"));
    expect(await state(page, "moves")).toBe("1");
  });
});

test.describe("before the answer", () => {
  test("the piece lands on the tap, and other moves are ignored", async ({ page }) => {
    const piece = await openRound(page, PAIR);
    const release = await holdMoves(page);
    for (const control of ["a1", "rotate", "a3", "c4"]) await page.click(`[value=${control}]`);
    expect(await diceOnBoard(page, ".d")).toEqual({ a1: piece[0], b1: piece[1] });
    await expect(page.locator(".piece")).toHaveCSS("opacity", "0");
    await leadsOn(page, release);
    await page.reload();
    expect([await state(page, "board"), await state(page, "lie")]).toEqual([boardOf(piece), "across"]);
  });

  for (const die of [0, 1]) {
    test(`a tap on die ${die + 1} of a hint's outline lands the piece as it is drawn`, async ({ page }) => {
      await openRound(page, PAIR);
      await press(page, ".hint a");
      const hinted = await diceOnBoard(page, ".hinted .d");
      const release = await holdMoves(page);
      await click(page, `.hinted >> nth=${die}`);
      expect(await diceOnBoard(page, ".landed")).toEqual(hinted);
      await expect(page.getByRole("alert")).toHaveCount(0);
      await leadsOn(page, release);
      expect(await diceOnBoard(page, ".d")).toEqual(hinted);
    });
  }

  const MISHAPS = {
    "a lost connection": [(route) => route.abort(), /connection/],
    "a refusal": [(route) => route.continue({ postData: "move=e1" }), NO_FIT],
  };
  for (const [mishap, [handle, message]] of Object.entries(MISHAPS)) {
    test(`${mishap} puts a dropped piece back in the tray`, async ({ page }) => {
      const piece = await openRound(page, PAIR);
      const [home, to] = [await centre(page, ".piece .d"), await centre(page, "[value=b2]")];
      const release = await holdMoves(page);
      await page.mouse.move(home.x, home.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.mouse.up();
      expect(await diceOnBoard(page, ".landed")).toEqual({ b2: piece[0], c2: piece[1] });
      release(handle);
      await expect(page.getByRole("alert")).toHaveText(message);
      expect(await diceOnBoard(page, ".d:not(.ghost)")).toEqual({});
      await expect(page.locator(".piece")).toHaveCSS("opacity", "1");
      await expect.poll(() => centre(page, ".piece .d")).toEqual(home);
    });
  }
});

test("a pop's petals spread and its points rise, and with reduced motion neither shows", async ({ page }) => {
  await playUntil(page, /class="flower/);
  const frameAt = (time) =>
    page.evaluate((time) => {
      const board = document.querySelector(".board");
      board.replaceWith(board.cloneNode(true));
      for (const motion of document.getAnimations()) {
        motion.pause();
        motion.currentTime = time;
      }
      const [petal, gain] = [".flower i", ".gain"].map((selector) => document.querySelector(selector));
      const shown = [petal, gain].map((tag) => getComputedStyle(tag).opacity > 0.5);
      const middles = [...petal.parentElement.querySelectorAll("i")].map((tag) => {
        const { x, width } = tag.getBoundingClientRect();
        return x + width / 2;
      });
      return { shown, spread: Math.max(...middles) - Math.min(...middles), top: gain.getBoundingClientRect().top };
    }, time);
  const [early, late] = [await frameAt(350), await frameAt(650)];
  expect([early.shown, late.shown]).toEqual([[true, true], [true, true]]);
  expect(late.spread).toBeGreaterThan(early.spread);
  expect(late.top).toBeLessThan(early.top);
  expect((await frameAt(1500)).shown).toEqual([false, false]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect((await frameAt(350)).shown).toEqual([false, false]);
});

test("Settings leads back to the round as it stands, after a move and a hint", async ({ page }) => {
  await openRound(page, PAIR);
  await press(page, "[value=a1]");
  const round = page.url();
  await press(page, ".hint a");
  await page.click(".game-menu > summary");
  await press(page, ".to-settings");
  await press(page, "form .big");
  expect(page.url()).toBe(round);
});

test("a finger that slips on the piece still turns it", async ({ page }) => {
  await openRound(page, PAIR);
  const [from, lie] = [await centre(page, ".piece"), await state(page, "lie")];
  await (await touchDrag(page, from, { x: from.x + 8, y: from.y + 3 }))();
  await expect(page.locator("main")).not.toHaveAttribute("data-lie", lie);
});

test("End round asks first, and the clock ticks up to the longest pause", async ({ page }) => {
  await page.clock.install();
  await enterSite(page);
  await byRequests(page, "/settings", { time: "on" });
  await openRound(page, PAIR);
  await page.clock.fastForward(30_000);
  await expect(page.locator("[data-clock]")).toHaveText(/^0:[345]\d$/);
  await page.clock.fastForward(600_000);
  await expect(page.locator("[data-clock]")).toHaveText("2:00");
  await expect(page.locator("[value=end]")).toBeHidden();
  await page.click(".game-menu > summary");
  await page.click(".ending summary");
  await press(page, "[value=end]");
  expect(await state(page, "status")).toBe("over");
});
