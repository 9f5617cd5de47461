import { violations } from "./axe.js";
import { friendGame, post, postTurn } from "./five-games.js";
import { expect, test } from "./fixtures.js";
import { goldenPath } from "./golden.js";
import { fitFaults, textFaults } from "./layout.js";
import { click, endGuard, heldDice, press, sitAs, start, state, tap, values } from "./play.js";
import { CRAMPED, ORDINARY, screenChanger } from "./screens.js";

// Playwright's own requests do not know the browser's name for the server.
test.use({ baseURL: ({ port }, use) => use(`http://127.0.0.1:${port}`) });

const MID_TURN = goldenPath("practice, mid-turn");

/** Stops every animation of the page at a time since it appeared. */
const freezeAt = (page, time) =>
  page.evaluate((time) => {
    const main = document.querySelector("main");
    main.replaceWith(main);
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = time;
    }
  }, time);

/** The text of each match that a sighted player can see. */
const seen = (page, selector) =>
  page.locator(selector).evaluateAll((tags) =>
    tags
      .filter((tag) => tag.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
      .map((tag) => tag.dataset.roll ?? tag.textContent.trim()),
  );

const style = (page, selector, property, pseudo) =>
  page.locator(selector).evaluateAll((tags, [property, pseudo]) => tags.map((tag) => getComputedStyle(tag, pseudo)[property]), [property, pseudo]);

test.describe("an opponent's turn", () => {
  test("shows each roll at full size, and only then the box, the total and the sentence", async ({ page }) => {
    await page.goto(goldenPath("computer"));
    const rolls = await values(page, "roll");
    const outcome = "[data-seat='1'].last, [data-seat='1'][data-total] *, #status .afterwards";
    expect(rolls).toHaveLength(3);
    for (const [beat, roll] of rolls.entries()) {
      await freezeAt(page, beat * 900 + 450);
      expect([await seen(page, "[data-roll]"), await seen(page, outcome)]).toEqual([[roll], []]);
      expect(await style(page, "[data-total][data-before]", "visibility", "::before")).toEqual(["visible"]);
      expect((await page.locator(`[data-roll="${roll}"] .d`).first().boundingBox()).width).toBeGreaterThan(48);
    }
    await freezeAt(page, 3000);
    expect(await seen(page, outcome)).toEqual(["76", "The computer scored 18 in Sixes.", "18"]);
    expect(await style(page, "[data-total][data-before]", "visibility", "::before")).toEqual(["hidden"]);
  });

  test("never blocks play, and one tap shows it again in dice that can be read", async ({ page }) => {
    await page.goto(goldenPath("computer"));
    const rolls = await values(page, "roll");
    await freezeAt(page, 500);
    await page.click(".roll");
    await expect(page.locator("[data-face]")).toHaveCount(5);
    await click(page, "text=Replay");
    await expect.poll(() => seen(page, "[data-roll]")).toEqual(rolls);
    expect((await page.locator("[data-roll] .d").first().boundingBox()).width).toBeGreaterThan(40);
  });

  test("of five others is told one after another, each total after its dice", async ({ page, baseURL }) => {
    await page.goto((await friendGame(page, baseURL, { players: 6, turns: 5 })).url);
    await sitAs(page, 5);
    const names = await page.locator(".chip bdi").allTextContents();
    for (let turn = 0; turn < 5; turn++) {
      await freezeAt(page, (turn * 4.4 + 1.5) * 700);
      expect(await seen(page, ".who")).toEqual([names[turn]]);
      expect(await seen(page, ".chip .afterwards")).toHaveLength(turn);
    }
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect([await seen(page, ".who"), (await seen(page, ".since p")).length]).toEqual([[], 5]);
  });
});

test("until the answer comes, unheld dice shake and the pressed box is filled", async ({ page }) => {
  await page.goto(`${MID_TURN}?hold=13`);
  let cutOff;
  /** Holds requests back until `refuse` loses them. */
  const delay = () => {
    const lost = new Promise((resolve) => (cutOff = resolve));
    return page.route("**/g/*", (route) => lost.then(() => route.abort()));
  };
  const refuse = async () => {
    cutOff();
    await expect(page.locator("main")).not.toHaveAttribute("aria-busy");
    await expect(page.getByRole("alert")).toBeVisible();
  };
  const shaking = async () => (await style(page, ".hold .d", "animationName")).map((name) => name === "shake");
  await delay();
  await click(page, ".roll");
  expect(await shaking()).toEqual([false, true, false, true, true]);
  await refuse();
  expect(await shaking()).not.toContain(true);

  const fill = () => style(page, "[value=fives] .p", "backgroundColor");
  const offered = await fill();
  await delay();
  await click(page, "[value=fives]");
  expect(await fill()).toEqual(["rgb(255, 197, 61)"]);
  await refuse();
  expect(await fill()).toEqual(offered);
});

test.describe("held dice", () => {
  /** Leaves die 4 held, where die 1 was held for the roll. */
  async function changeHolds(page) {
    await start(page, "practice");
    await press(page, ".roll");
    await page.keyboard.press("1");
    await press(page, ".roll");
    for (const key of "14") await page.keyboard.press(key);
  }

  test("outlast a reload and a closed tab, and not the next turn", async ({ page, context }) => {
    await changeHolds(page);
    await page.reload();
    expect(await heldDice(page)).toEqual(["hold4"]);
    const link = page.url();
    await page.close();
    const tab = await context.newPage();
    await tab.goto(link);
    expect(await heldDice(tab)).toEqual(["hold4"]);
    await press(tab, "[value=chance]");
    await press(tab, ".roll");
    await tab.reload();
    expect(await heldDice(tab)).toEqual([]);
  });

  test("outlast a reload where storage is blocked, also after a hint", async ({ page }) => {
    await page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    });
    await changeHolds(page);
    await page.reload();
    expect(await heldDice(page)).toEqual(["hold4"]);
    await tap(page, "[value=hint]");
    await page.keyboard.press("5");
    await page.reload();
    expect(await heldDice(page)).toEqual(["hold4", "hold5"]);
  });
});

/** How far apart two CSS colours look: their distance in Oklab, where 0.02 is just noticeable. */
function distance(...colours) {
  const [first, second] = colours.map((colour) => colour.match(/-?[\d.]+(e-?\d+)?/g).map(Number));
  return Math.hypot(...first.map((value, axis) => value - second[axis]));
}

for (const colorScheme of ["light", "dark"]) {
  test(`six seats have colours that stay apart in ${colorScheme}, each beside its name`, async ({ page, baseURL }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.goto((await friendGame(page, baseURL, { players: 6, turns: 8 })).url);
    await sitAs(page, 2);
    for (const variable of ["--seat", "--tint"]) {
      const colours = await page.locator(".chip").evaluateAll(
        (chips, variable) =>
          chips.map((chip) => {
            chip.style.outlineColor = `oklab(from var(${variable}) l a b)`;
            return getComputedStyle(chip).outlineColor;
          }),
        variable,
      );
      expect(colours).toHaveLength(6);
      for (const [seat, colour] of colours.entries()) {
        for (const other of colours.slice(seat + 1)) expect(distance(colour, other), `${colour} ${other}`).toBeGreaterThan(0.1);
      }
    }
    const names = await seen(page, ".chip bdi");
    expect(new Set(names).size).toBe(6);
    expect(await seen(page, ".since bdi:not(.who *)")).toEqual([...names.slice(3), ...names.slice(0, 2)]);
    await expect(page.locator("#status")).toContainText(`Your turn, ${names[2]}`);
    await click(page, ".everyone summary");
    await expect.poll(() => seen(page, ".sheet bdi")).toEqual(names);
    await click(page, ".everyone summary");
    await click(page, ".seating summary");
    await expect.poll(() => seen(page, "[name=seat] bdi")).toEqual(names.toSpliced(2, 1));
  });
}

test("in forced colours the mover, the held dice and the offers that score are marked", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await page.goto(goldenPath("computer"));
  await press(page, ".roll");
  await page.keyboard.press("2");
  const [mover, other] = await style(page, ".chip:not(.round)", "backgroundColor");
  expect(mover).not.toBe(other);
  expect(await style(page, ".hold b", "content", "::after")).toEqual(["none", '"HELD"', "none", "none", "none"]);
  const offers = await values(page, "offer");
  expect(await style(page, "[data-offer] .p", "outlineStyle")).toEqual(offers.map((offer) => (offer === "0" ? "dashed" : "solid")));
});

test("each box is named by its visible words, and dice cannot be selected as text", async ({ page }) => {
  await start(page, "practice");
  await press(page, ".roll");
  expect(await violations(page, { runOnly: ["label-content-name-mismatch", "button-name"] })).toEqual([]);
  await expect(page.getByRole("button", { name: /^Full house (0|25)$/ })).toBeVisible();
  expect(new Set(await style(page, ".d", "userSelect"))).toEqual(new Set(["none"]));
});

/** Opens each state of the table that needs the most room. */
async function eachState(page, origin, look) {
  const practice = await post(page, "/new", { game: "practice" });
  const states = {
    hint: async () => `${MID_TURN}?hint`,
    zero: async () => `${MID_TURN}?zero=large-straight`,
    coach: async () => `${(await postTurn(page, practice, 1)).url}?coach`,
    computer: async () => goldenPath("computer"),
    daily: async () => goldenPath("daily that answers a challenge"),
    invitation: async () => (await friendGame(page, origin, { players: 2, turns: 1 })).url,
    three: async () => (await friendGame(page, origin, { players: 3, turns: 4 })).url,
    six: async () => (await friendGame(page, origin, { players: 6, turns: 11 })).url,
    "hand-over": async () => (await friendGame(page, origin, { players: 4, turns: 1, together: true })).url,
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [name, address] of Object.entries(states)) {
    await page.goto(await address());
    if (await state(page, "asks")) await sitAs(page, await state(page, "turn"));
    await endGuard(page);
    await look(name);
  }
}

test("the table fits ordinary screens, and on cramped ones scrolls under dice that stay in view", async ({ page, baseURL }) => {
  const useScreen = await screenChanger(page);
  await eachState(page, baseURL, async (state) => {
    for (const [name, screen] of Object.entries({ ...ORDINARY, ...CRAMPED })) {
      const where = `${state} on ${name}`;
      await useScreen(screen);
      await page.evaluate(() => scrollTo(0, 0));
      const play = await page.locator(".play").boundingBox();
      expect.soft(play.y + play.height, where).toBeLessThanOrEqual(screen[1] + 1);
      if (name in ORDINARY) expect.soft(await page.evaluate(fitFaults), where).toEqual([]);
      await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
      expect.soft(await page.evaluate(textFaults), where).toEqual([]);
    }
  });
});

test("the card follows the browser's font size, takes one column under zoom, and grows on a desktop", async ({ page }) => {
  const useScreen = await screenChanger(page);
  await page.goto(MID_TURN);
  const card = async (screen) => {
    await useScreen(screen);
    const [upper, lower] = await page.locator(".card ul").evaluateAll((lists) => lists.map((list) => list.offsetTop));
    return { columns: upper === lower ? 2 : 1, text: parseFloat((await style(page, "[value=fives]", "fontSize"))[0]) };
  };
  const { text } = await card(ORDINARY.phone);
  expect((await card(CRAMPED["320 px"])).columns).toBe(2);
  expect(await card(CRAMPED["200% zoom"])).toEqual({ columns: 1, text });
  expect(await card(CRAMPED["200% text"])).toEqual({ columns: 1, text: 2 * text });
  expect((await card(ORDINARY.desktop)).text).toBeGreaterThan(1.3 * text);
  expect((await page.locator(".card").boundingBox()).height).toBeGreaterThan(650);
  expect((await page.locator(".bar").boundingBox()).y).toBeLessThan(16);
});
