import { expect, test } from "./fixtures.js";
import { leadsOn, start, state, tap } from "./play.js";

async function centre(page, selector) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function startWithPair(page) {
  do await start(page, "bloom");
  while (new Set(await state(page, "piece")).size < 2);
  return state(page, "piece");
}

/** Drags with one finger, and gives a function that lifts it. */
async function touchDrag(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", from);
  for (let step = 1; step <= 8; step++) {
    await send("touchMove", { x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 });
  }
  return () => send("touchEnd");
}

test("rotation needs no request, and a mouse drag places the pair as it lies", async ({ page }) => {
  const piece = await startWithPair(page);
  const address = page.url();
  for (let turns = 0; turns < 3; turns++) await page.click("[value=rotate]");
  expect([page.url(), await state(page, "lie")]).toEqual([address, "down"]);
  await expect(page.locator(".board :disabled")).toHaveCount(5);
  await expect(page.locator("[value=a5]")).toBeDisabled();
  const [from, to] = [await centre(page, ".piece .d"), await centre(page, "[value=b1]")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await expect(page.locator(".target button")).toHaveText([/b1/, /b2/]);
  await leadsOn(page, () => page.mouse.up());
  expect(await state(page, "board")).toBe(`.${piece[1]}....${piece[0]}`.padEnd(25, "."));
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("the piece rides above the finger and lands under itself", async ({ page }) => {
    const piece = await startWithPair(page);
    const target = await centre(page, "[value=b3]");
    const lift = await touchDrag(page, await centre(page, ".piece .d"), { x: target.x, y: target.y + 64 });
    await leadsOn(page, lift);
    expect((await state(page, "board")).slice(11, 13)).toBe(piece);
  });

  test("a drag downwards does not scroll the page, and a refused drop slides home", async ({ page }) => {
    await startWithPair(page);
    const posts = [];
    page.on("request", (request) => request.url().includes("/g/") && posts.push(request.url()));
    // A page that is taller than the screen and scrolled down, so that it could scroll back.
    await page.evaluate(() => {
      document.body.style.height = "2000px";
      scrollTo(0, 100);
    });
    const [home, edge] = [await centre(page, ".piece .d"), await centre(page, "[value=e2]")];
    for (const to of [{ x: home.x, y: home.y + 120 }, { x: edge.x, y: edge.y + 64 }]) {
      const lift = await touchDrag(page, home, to);
      await expect.poll(() => centre(page, ".piece .d")).not.toEqual(home);
      await expect(page.locator(".target")).toHaveCount(0);
      await lift();
      await expect.poll(() => centre(page, ".piece .d")).toEqual(home);
      expect(await page.evaluate(() => scrollY)).toBe(100);
    }
    expect(posts).toEqual([]);
  });
});

test("a round is played to its end by keyboard alone", async ({ page }) => {
  await start(page, "bloom");
  await page.keyboard.press("ArrowUp");
  const cursor = () => page.locator(".cell").evaluateAll((cells) => cells.findIndex((cell) => cell.contains(document.activeElement)));
  while ((await state(page, "status")) === "playing") {
    if (!(await page.locator(".board button:enabled").count())) await page.keyboard.press("r");
    const goal = await page.locator(".board button").evaluateAll((cells) => cells.findIndex((cell) => !cell.disabled));
    const at = await cursor();
    expect(at).toBeGreaterThanOrEqual(0);
    const [across, down] = [(goal % 5) - (at % 5), Math.floor(goal / 5) - Math.floor(at / 5)];
    for (let step = 0; step < Math.abs(across); step++) await page.keyboard.press(across > 0 ? "ArrowRight" : "ArrowLeft");
    for (let step = 0; step < Math.abs(down); step++) await page.keyboard.press(down > 0 ? "ArrowDown" : "ArrowUp");
    await leadsOn(page, () => page.keyboard.press("Enter"));
  }
  expect(Number(await state(page, "moves"))).toBeGreaterThan(11);
});

test("on a slow connection, moves made before the next piece shows are ignored", async ({ page }) => {
  const piece = await startWithPair(page);
  let tapped;
  const allTapped = new Promise((resolve) => (tapped = resolve));
  await page.route("**/g/*", async (route) => {
    await Promise.all([allTapped, new Promise((resolve) => setTimeout(resolve, 300))]);
    await route.continue();
  });
  await leadsOn(page, async () => {
    for (const control of ["a1", "rotate", "a3", "c4"]) await page.click(`[value=${control}]`);
    tapped();
  });
  await page.waitForLoadState("networkidle");
  await page.reload();
  expect([await state(page, "board"), await state(page, "lie")]).toEqual([piece.padEnd(25, "."), "across"]);
});

test("End round asks first, and the clock ticks up to the longest pause", async ({ page }) => {
  await page.clock.install();
  await page.goto("/settings");
  await page.check("[name=time]");
  await tap(page, "button:text('Save')");
  await start(page, "bloom");
  await page.clock.fastForward(30_000);
  await expect(page.locator("[data-clock]")).toHaveText(/^0:[345]\d$/);
  await page.clock.fastForward(600_000);
  await expect(page.locator("[data-clock]")).toHaveText("2:00");
  await expect(page.locator("[value=end]")).toBeHidden();
  await page.click("text=End round");
  await tap(page, "[value=end]");
  expect(await state(page, "status")).toBe("over");
});
