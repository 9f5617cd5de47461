import { expect, test } from "./fixtures.js";
import { finishDaily, holdBack } from "./scripted.js";
import { bestBox, click, endGuard, hold, leadsOn, playTurn, press, start, state, tap, touch, values } from "./play.js";

const sheetsOf = (page) =>
  page.evaluate(() => [...document.styleSheets].filter(({ media }) => matchMedia(media.mediaText).matches).map(({ href }) => href));

const focused = (page) => page.evaluate(() => document.activeElement.value);

/** Collects the methods of a page's requests from now on. */
function requestsOf(page, pattern) {
  const methods = [];
  page.on("request", (request) => pattern.test(request.url()) && methods.push(request.method()));
  return methods;
}

/** Loses a game's next requests. Playwright's own `times` can stop intercepting while the last of them waits. */
function loseFirst(page, count, lose) {
  let lost = 0;
  return page.route("**/g/*", (route) => (lost++ < count ? lose(route) : route.continue()));
}

test("moves happen in place, and the address bar holds the current link", async ({ page }) => {
  await start(page, "easy");
  await page.evaluate(() => (window.samePage = true));
  await playTurn(page, tap);
  await tap(page, ".roll");
  expect(await page.evaluate(() => window.samePage)).toBe(true);
  const shown = [await values(page, "face"), await values(page, "points")];
  await page.context().clearCookies();
  await page.reload();
  expect([await values(page, "face"), await values(page, "points")]).toEqual(shown);
});

for (const blocksCookies of [false, true]) {
  test.describe(blocksCookies ? "without cookies" : "with cookies", () => {
    test.use({ blocksCookies });

    test("a move in either game is one request", async ({ page }) => {
      for (const [game, control] of [["practice", ".roll"], ["bloom", "[value=c3]"]]) {
        await start(page, game);
        const requests = requestsOf(page, /\/g\//);
        await tap(page, control);
        expect(requests).toEqual(["POST"]);
      }
    });
  });
}

test("a move is marked at once, and the marks go when it is lost", async ({ page }) => {
  await start(page, "practice");
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["move", "page", "lost"]) {
      document.addEventListener(`dicelink:${type}`, ({ detail }) => window.heard.push([type, detail?.control.value]));
    }
  });
  const release = await holdBack(page, "**/g/*", (route) => route.abort());
  await click(page, ".roll");
  await expect(page.locator("main[aria-busy][data-pressed=roll] .roll.pressed")).toBeVisible();
  release();
  await expect(page.locator("[data-notice=lost]")).toBeVisible();
  await expect(page.locator("[aria-busy], [data-pressed], .pressed")).toHaveCount(0);
  await page.unrouteAll();
  await tap(page, ".roll");
  expect((await page.evaluate(() => window.heard)).map(String)).toEqual(["move,roll", "lost,", "move,roll", "page,"]);
});

test("a submit that another script has cancelled is left alone", async ({ page }) => {
  await start(page, "practice");
  await page.evaluate(() => document.addEventListener("submit", (event) => event.preventDefault(), true));
  await click(page, ".roll");
  expect(await page.locator("[aria-busy], .pressed, [data-face]").count()).toBe(0);
});

for (const control of ["a[href$='/settings']", "[value=practice]"]) {
  test(`${control} looks pressed while its page is on the way`, async ({ page }) => {
    await page.goto("/");
    // An answer with no content leaves the page standing, as a slow one does.
    await page.route(/\/(settings|new)$/, (route) => route.fulfill({ status: 204 }));
    await page.locator(control).first().click({ noWaitAfter: true });
    await expect(page.locator(`${control}.pressed`)).not.toHaveCSS("filter", "none");
  });
}

for (const [how, lose] of [
  ["a closing connection", (route) => route.abort("connectionreset")],
  ["a proxy's error", (route) => route.fulfill({ status: 502, body: "Bad gateway" })],
]) {
  test(`a move that meets ${how} is tried again by itself`, async ({ page }) => {
    await start(page, "practice");
    const requests = requestsOf(page, /\/g\//);
    await loseFirst(page, 1, lose);
    await tap(page, ".roll");
    expect(requests).toEqual(["POST", "POST"]);
    expect(await values(page, "face")).toHaveLength(5);
  });

  test(`meeting ${how} twice is reported, keeps the holds, and is safe to try again`, async ({ page, newPhone }) => {
    await start(page, "practice");
    await tap(page, ".roll");
    const twin = await newPhone();
    await twin.goto(page.url());
    for (const phone of [page, twin]) await hold(phone, 2);
    await loseFirst(page, 2, lose);
    await page.keyboard.press("r");
    await expect(page.getByRole("alert")).toContainText("connection was lost");
    await expect(page.locator("[name=hold2]")).toBeChecked();
    for (const phone of [page, twin]) await tap(phone, ".roll");
    expect(page.url()).toBe(twin.url());
  });
}

test("a move that is never answered is given up", async ({ page }) => {
  await page.clock.install();
  await start(page, "practice");
  await page.route("**/g/*", () => {});
  await click(page, ".roll");
  await page.clock.fastForward("01:00");
  await expect(page.locator("[data-notice=lost]")).toBeVisible();
});

test("a move on a page that a second tab has overtaken shows the game as it stands, and says so", async ({ page, context }) => {
  await start(page, "practice");
  const tab = await context.newPage();
  await tab.goto(page.url());
  for (let rolls = 0; rolls < 2; rolls++) await press(tab, ".roll");
  await tap(page, ".roll");
  expect(page.url()).toBe(tab.url());
  await expect(page.getByRole("alert")).toContainText("out of date");
});

test("a page that needs other styles arrives with them, in the same document", async ({ page }) => {
  await start(page, "bloom-daily");
  const before = await sheetsOf(page);
  const release = await holdBack(page, "**/*.css", (route) => route.continue());
  await page.evaluate(() => (window.samePage = true));
  await page.click(".game-menu > summary");
  await page.click("text=End round");
  await Promise.all([page.waitForRequest("**/*.css"), page.click("[value=end]")]);
  expect([await state(page, "status"), await sheetsOf(page)]).toEqual(["playing", before]);
  release();
  await expect(page.locator(".share .copy")).toBeAttached();
  expect(await page.evaluate(() => window.samePage)).toBe(true);
  const swapped = await sheetsOf(page);
  await page.reload();
  expect(swapped).toEqual(await sheetsOf(page));
});

test("a script that a CDN adds to each answer does not turn moves into reloads", async ({ page }) => {
  await start(page, "practice");
  await page.evaluate(() => {
    const plainFetch = fetch;
    window.injected = 0;
    window.fetch = async (...request) => {
      const answer = await plainFetch(...request);
      const script = `<script src="/cdn-cgi/beacon.js?${++window.injected}"></script></head>`;
      return new Response((await answer.text()).replace("</head>", script), answer);
    };
  });
  await press(page, ".roll");
  await press(page, ".roll");
  await expect(page.locator("[data-face]")).toHaveCount(5);
  expect(await page.evaluate(() => window.injected)).toBe(2);
});

test.describe("the second half of a double tap", () => {
  test.use({ hasTouch: true });

  /** Gives a function that touches the place where a control now is, at a time in seconds since 1970. */
  async function fingerOver(page, selector) {
    await page.locator(selector).first().scrollIntoViewIfNeeded();
    await endGuard(page);
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    const session = await page.context().newCDPSession(page);
    return async (timestamp) => {
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    };
  }

  /** Taps twice, 150 ms apart by the events' own times, however long the page in between takes. */
  async function doubleTap(page, selector) {
    const [touchAt, now] = [await fingerOver(page, selector), Date.now() / 1000];
    await leadsOn(page, () => touchAt(now));
    let clicks = 0;
    await page.exposeFunction("countClick", () => clicks++);
    await page.evaluate(() => document.addEventListener("click", () => window.countClick(), true));
    await touchAt(now + 0.15);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(clicks).toBe(0);
    await touchAt(Math.max(now + 1, Date.now() / 1000));
    await expect.poll(() => clicks).toBe(1);
  }

  test("does nothing after a move", async ({ page }) => {
    await start(page, "practice");
    await playTurn(page);
    await doubleTap(page, "[value=undo]");
  });

  test("does nothing after a link", async ({ page }) => {
    await start(page, "practice");
    await press(page, ".roll");
    await page.goto("/");
    await doubleTap(page, "a[href*='/g/']");
  });

  test("may be anywhere on a page that a link has opened, which takes the touch after it", async ({ page }) => {
    await page.goto("/");
    await tap(page, "a[href$='/help']");
    const touchAt = await fingerOver(page, "[href='#bloom']");
    await page.evaluate(() => {
      window.followed = [];
      document.addEventListener("click", (event) => {
        event.preventDefault();
        window.followed.push(event.target.hash);
      });
    });
    await touchAt((await page.evaluate(() => performance.timeOrigin + 200)) / 1000);
    await touch(page.locator("[href='#five']"));
    await expect.poll(() => page.evaluate(() => window.followed)).toEqual(["#five"]);
  });
});

test("both games play without what iOS 15.0 lacks", async ({ page }) => {
  await page.addInitScript(() => {
    for (const [owner, names] of [
      [AbortSignal, ["timeout", "any"]],
      [SubmitEvent.prototype, ["submitter"]],
      [HTMLFormElement.prototype, ["requestSubmit"]],
      [HTMLElement.prototype, ["inert"]],
      [Array.prototype, ["at", "findLast", "findLastIndex", "toSorted", "toReversed", "with"]],
      [Object, ["hasOwn", "groupBy"]],
      [window, ["structuredClone", "requestIdleCallback"]],
    ]) {
      for (const name of names) delete owner[name];
    }
  });
  await start(page, "easy");
  await page.evaluate(() => (window.samePage = true));
  await playTurn(page, tap);
  expect(await page.evaluate(() => window.samePage)).toBe(true);
  await finishDaily(page);
  await page.fill("[name=you]", "Ana");
  await leadsOn(page, () => page.locator("[name=you]").blur());
  expect(await values(page, "name")).toEqual(["Ana"]);
});

for (const missing of ["fetch", "AbortController", "FormData", "DOMParser"]) {
  test(`a script that fails for want of ${missing} leaves the game playable`, async ({ browser, baseURL }) => {
    // The usual page would fail the test with the script's error.
    const page = await browser.newPage({ baseURL });
    await page.addInitScript((name) => delete window[name], missing);
    await start(page, "practice");
    await playTurn(page);
    expect(await values(page, "box")).toHaveLength(1);
    await page.close();
  });
}

test("where the script's requests never get through, the plain form takes over", async ({ page }) => {
  await page.addInitScript(() => (window.fetch = () => Promise.reject(new TypeError("blocked"))));
  await start(page, "practice");
  for (let taps = 0; taps < 2; taps++) {
    await page.press(".roll", "Enter");
    await expect(page.locator("main:not([aria-busy]) [data-notice=lost]")).toBeVisible();
  }
  await press(page, ".roll");
  expect(await values(page, "face")).toHaveLength(5);
});

test("R and the digits work on Russian and AZERTY keyboards, and Dvorak keeps its own R", async ({ page }) => {
  const type = (key, code) => page.locator("body").dispatchEvent("keydown", { key, code });
  await start(page, "practice");
  await leadsOn(page, () => type("к", "KeyR"));
  await type("&", "Digit1");
  await type("(", "Digit5");
  expect(await page.locator("[data-face]:checked").evaluateAll((dice) => dice.map((die) => die.name))).toEqual(["hold1", "hold5"]);
  const requests = requestsOf(page, /\/g\//);
  await type("p", "KeyR");
  expect(await page.locator("[aria-busy]").count()).toBe(0);
  await leadsOn(page, () => type("r", "KeyO"));
  expect(requests).toEqual(["POST"]);
});

test("a hint and a refusal leave the holds as they are", async ({ page }) => {
  await start(page, "practice");
  await tap(page, ".roll");
  for (const key of "12345") await page.keyboard.press(key);
  await tap(page, "text=Hint");
  await expect(page.locator(".hints > p")).toBeVisible();
  await page.keyboard.press("r");
  await expect(page.getByRole("alert")).toContainText("You are keeping all five dice");
  await expect(page.locator("[data-face]:checked")).toHaveCount(5);
});

test("a whole game of Dice Five is played by keyboard alone", async ({ page }) => {
  const tabTo = async (value) => {
    for (let tabs = 0; (await focused(page)) !== value; tabs++) {
      expect(tabs).toBeLessThan(40);
      await page.keyboard.press("Tab");
    }
  };
  const key = (name) => leadsOn(page, () => page.keyboard.press(name));
  await page.goto("/");
  await tabTo("practice");
  await key("Enter");
  await tabTo("roll");
  for (let turn = 0; turn < 13; turn++) {
    expect(await focused(page)).toBe("roll");
    await key("Enter");
    const faces = await values(page, "face");
    await expect(page.locator("body > [aria-live]")).toContainText(`Rolled ${faces.join(" ")}`);
    await page.keyboard.press("1");
    await key("R");
    await expect(page.locator("[name=hold1]:checked")).toHaveAttribute("data-face", faces[0]);
    await tabTo(await bestBox(page));
    await key("Enter");
    if (await page.locator(".ask").count()) await key("Enter");
  }
  expect(await state(page, "status")).toBe("over");
});

test("typing a name neither holds nor rolls", async ({ page }) => {
  await start(page, "friend");
  await click(page, ".seating > summary");
  await page.locator("[name=you]").clear();
  await page.keyboard.type("R2");
  await press(page, "[name=you]");
  await expect(page.locator(".chip.now bdi")).toHaveText("R2");
  expect(await values(page, "face")).toEqual([]);
});

test("sound is off until it is chosen", async ({ page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.tones++;
  });
  const soundsOnRoll = async () => {
    await start(page, "practice");
    await tap(page, ".roll");
    return page.evaluate(() => window.tones > 0);
  };
  expect(await soundsOnRoll()).toBe(false);
  await page.goto("/settings");
  await page.check("[name=sound]");
  await tap(page, "button:text('Save')");
  expect(await soundsOnRoll()).toBe(true);
});

test("Enter, held down or pressed once too often, never scores", async ({ page }) => {
  await start(page, "practice");
  await page.focus(".roll");
  await leadsOn(page, () => page.keyboard.down("Enter"));
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.postData()));
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect(posts).toEqual([]);
  for (let rolls = 0; rolls < 2; rolls++) await leadsOn(page, () => page.keyboard.press("Enter"));
  await expect(page.locator("#status")).toBeFocused();
});

test("a fold at the foot of a page opens in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 480 });
  await page.goto("/stats");
  await page.getByText("Erase my statistics").click();
  await expect(page.locator("[action$=erase] button")).toBeInViewport({ ratio: 0.9 });
});
