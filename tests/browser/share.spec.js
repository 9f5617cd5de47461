import { Member } from "./chat.js";
import { expect, test } from "./fixtures.js";
import { bestBox, click, endGuard, playTurn, press, showMoreWays, start, touch, values } from "./play.js";
import { enterSite, finishDaily, holdBack } from "./scripted.js";

/** A share sheet that, like a real one, needs a gesture and stays open until `closeSheet` is called, with the name of an error or none. */
const addSheet = (page) =>
  page.addInitScript(() => {
    window.shared = [];
    navigator.share = (data) => {
      if (window.closeSheet) return Promise.reject(new DOMException("", "InvalidStateError"));
      if (!navigator.userActivation.isActive) return Promise.reject(new DOMException("", "NotAllowedError"));
      window.shared.push(data);
      return new Promise((resolve, reject) => {
        window.closeSheet = (name) => {
          window.closeSheet = undefined;
          if (name) reject(new DOMException("", name));
          else resolve();
        };
      });
    };
  });

const shared = (page) => page.evaluate(() => window.shared);

/** Collects the addresses that the page hands to other apps. */
async function handedOn(page) {
  const [session, addresses] = [await page.context().newCDPSession(page), []];
  session.on("Page.frameRequestedNavigation", ({ url }) => addresses.push(url));
  await session.send("Page.enable");
  return addresses;
}

async function sendPage(page) {
  await start(page, "friend", { you: "Ana", friend: "Sam" });
  await playTurn(page);
}

async function pasted(page) {
  await page.evaluate(() => document.body.append(document.createElement("textarea")));
  await page.locator("textarea").press("ControlOrMeta+v");
  return page.locator("textarea").inputValue();
}

async function namesIn(text, newPhone) {
  const friend = await newPhone();
  await friend.goto(text.match(/http\S+$/)[0]);
  return values(friend, "name");
}

test("Send gives the sheet one text with the link last, and a second tap opens nothing else", async ({ page }) => {
  await addSheet(page);
  await sendPage(page);
  const [[url], [text], addresses] = [await values(page, "share"), await values(page, "text"), await handedOn(page)];
  await expect(page.locator(".share > details")).not.toHaveAttribute("open");
  for (let taps = 0; taps < 2; taps++) await click(page, "[data-message]");
  await page.evaluate(() => window.closeSheet("AbortError"));
  expect([await shared(page), text.endsWith(url), addresses]).toEqual([[{ text }], true, []]);

  await click(page, "[data-message]");
  await page.evaluate(() => window.closeSheet("NotAllowedError"));
  await expect.poll(() => addresses).toEqual([expect.stringMatching(/^sms:/)]);
});

test.describe("a turn", () => {
  const UNSENT = "Now send the link";

  /** Opens the sheet, and gives the forms that the page posts from then on. */
  async function openSheet(page) {
    await addSheet(page);
    await sendPage(page);
    const posted = [];
    page.on("request", (request) => request.method() === "POST" && posted.push(request.postData()));
    await click(page, "[data-message]");
    return posted;
  }

  async function expectSentBy(page, action) {
    await expect(page.locator("[value=undo]")).toBeVisible();
    const noted = page.waitForResponse((answer) => answer.request().postData() === "move=sent");
    await action();
    await noted;
    await expect(page.locator("[value=undo], [value=sent]")).toHaveCount(0);
    await page.goto("/");
    await expect(page.locator(".games")).toContainText("It is Sam's turn");
    await expect(page.getByText(UNSENT)).toHaveCount(0);
  }

  test("is still to be sent, and can be undone, when the sheet is dismissed", async ({ page }) => {
    const posted = await openSheet(page);
    await page.evaluate(() => window.closeSheet("AbortError"));
    await expect(page.locator("[value=undo], [value=sent]")).toHaveCount(2);
    await page.goto("/");
    await expect(page.getByText(UNSENT)).toBeVisible();
    expect(posted).toEqual([]);
  });

  test("is sent when the sheet reports that it was", async ({ page }) => {
    await openSheet(page);
    await expectSentBy(page, () => page.evaluate(() => window.closeSheet()));
  });

  test("is sent when the sheet fails and Messages takes over", async ({ page }) => {
    await openSheet(page);
    await expectSentBy(page, () => page.evaluate(() => window.closeSheet("NotAllowedError")));
  });

  test("is sent by another way after the sheet was dismissed", async ({ page }) => {
    await openSheet(page);
    await page.evaluate(() => window.closeSheet("AbortError"));
    await showMoreWays(page);
    await expectSentBy(page, () => page.press("[href^='mailto:']", "Enter"));
  });

  test("is not sent by a sheet that was opened for the turn that it replaced", async ({ page }) => {
    const posted = await openSheet(page);
    const [first] = await values(page, "share");
    await press(page, "[value=undo]");
    await press(page, `[data-offer]:not([value=${await bestBox(page)}])`);
    if (await page.locator(".ask").count()) await press(page, ".ask");
    await expect(page.locator("[data-share]")).not.toHaveAttribute("data-share", first);
    await page.evaluate(() => window.closeSheet());
    await expect(page.locator("[value=sent]")).toBeVisible();
    expect(posted).not.toContain("move=sent");
  });
});

test.describe("a result with two groups", () => {
  const cards = (page) => page.locator(".send");
  const gold = (page) => page.locator(".big:not(.second *)");

  /** Gives each group's link, in the page's order. */
  async function openResult(page) {
    await addSheet(page);
    await enterSite(page);
    const ana = new Member("Ana", page);
    for (const name of ["Family", "Office"]) await new Member("Ben", page, { hasCookies: false }).join(await ana.start(name));
    await page.goto((await ana.playDaily({ sends: false })).address);
    expect(await values(page, "group")).toEqual(["Family", "Office"]);
    return (await values(page, "share")).slice(0, 2);
  }

  /** Expects the same of the page as the script leaves it, and as the server then gives it. */
  async function expectAfter(page, action, labels, next) {
    const noted = page.waitForResponse((answer) => answer.request().postData() === "move=sent");
    await action();
    await noted;
    for (const step of [() => {}, () => page.reload()]) {
      await step();
      await expect(page.locator(".send strong")).toHaveText(labels);
      await expect(gold(page)).toHaveText([next]);
    }
  }

  test("sends each its own message, marks only that one, and moves the gold on", async ({ page }) => {
    const links = await openResult(page);
    const sendTo = (place) => async () => {
      await cards(page).nth(place).locator("[data-message]").press("Enter");
      const [{ text }] = await shared(page);
      expect([text.includes(["Family", "Office"][place]), text.endsWith(links[place])]).toEqual([true, true]);
      await page.evaluate(() => window.closeSheet());
    };
    await expectAfter(page, sendTo(0), ["Sent.", "Not sent yet."], "Send to Office");
    await expectAfter(page, sendTo(1), ["Sent.", "Sent."], "Play today's Daily Bloom");
  });

  test("copies the link of the second alone, and takes the player's word for the first", async ({ page }) => {
    const links = await openResult(page);
    const office = cards(page).last();
    const copy = async () => {
      await office.locator("summary").first().press("Enter");
      await office.getByRole("button", { name: "Copy" }).press("Enter");
      await expect(page.locator(".send .copy")).toHaveText(["Copy", "Copied"].map((word) => new RegExp(`^${word}\\b`)));
      expect(await pasted(page)).toContain(links[1]);
    };
    await expectAfter(page, copy, ["Not sent yet.", "Sent."], "Send to Family");
    await expectAfter(page, () => page.press("[value=sent]", "Enter"), ["Sent.", "Sent."], "Play today's Daily Bloom");
  });

  test("sends Beat my score with no group in it, and marks none", async ({ page, newPhone }) => {
    await openResult(page);
    await page.locator(".options, .options > * > details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    await page.press(".options [data-message]", "Enter");
    await page.evaluate(() => window.closeSheet());
    expect(await namesIn((await shared(page))[0].text, newPhone)).toEqual(["Ana"]);
    await expect(page.locator("[value=sent]")).toHaveCount(2);
  });

  test("knows of a link that was sent from the group's own page", async ({ page }) => {
    await openResult(page);
    const result = page.url();
    await press(page, ".send a");
    await page.press("[data-message]", "Enter");
    await Promise.all([page.waitForResponse((answer) => answer.request().postData() === "move=sent"), page.evaluate(() => window.closeSheet())]);
    await expect(page.locator("[value=sent]")).toHaveCount(0);
    await page.goto(result);
    await expect(page.locator(".send:has([data-group=Family]) strong")).toHaveText("Sent.");
    await expect(gold(page)).toHaveText(["Send to Office"]);
  });
});

test("without a sheet Send also unfolds the other ways, and Copy works over plain http", async ({ page }) => {
  await finishDaily(page);
  await expect(page.locator("[data-share]")).toBeHidden();
  await page.evaluate(() => addEventListener("click", (event) => event.preventDefault(), { once: true }));
  await page.press("[data-message]", "Enter");
  await click(page, "role=button[name=/Copy/]");
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  expect([await pasted(page)]).toEqual(await values(page, "copy-text"));
});

test.describe("a name that is typed and not saved", () => {
  test.use({ hasTouch: true });

  // The server answers well within the slow click.
  for (const [how, use] of [["a tap", touch], ["a slow click", (way) => endGuard(way.page()).then(() => way.click({ delay: 700 }))]]) {
    test(`goes to the share sheet with ${how}`, async ({ page, newPhone }) => {
      await addSheet(page);
      await finishDaily(page);
      await page.fill("[name=you]", "Ana");
      await use(page.locator("[data-message]"));
      await expect.poll(() => shared(page)).toHaveLength(1);
      expect(await namesIn((await shared(page))[0].text, newPhone)).toEqual(["Ana"]);
    });
  }

  for (const isSecure of [false, true]) {
    test.describe(isSecure ? "with a clipboard interface" : "over plain http", () => {
      test.use({ isSecure });

      test("is copied with one tap", async ({ page, newPhone }) => {
        await finishDaily(page);
        expect(await page.evaluate(() => "clipboard" in navigator)).toBe(isSecure);
        await showMoreWays(page);
        await page.fill("[name=you]", "Ana");
        await touch(page.getByRole("button", { name: "Copy" }));
        await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
        expect(await namesIn(await pasted(page), newPhone)).toEqual(["Ana"]);
      });
    });
  }

  test("goes to Messages where there is no sheet, though it is already being saved", async ({ page, newPhone }) => {
    await finishDaily(page);
    const addresses = await handedOn(page);
    const release = await holdBack(page, "**/g/*", (route) => route.continue());
    await page.fill("[name=you]", "Ana");
    await page.press("[name=you]", "Enter");
    await touch(page.locator("[data-message]"));
    release();
    await expect.poll(() => addresses).toHaveLength(1);
    expect(await namesIn(decodeURIComponent(addresses[0]), newPhone)).toEqual(["Ana"]);
  });

  test("is saved when the field is left", async ({ page, newPhone }) => {
    await finishDaily(page);
    await page.fill("[name=you]", "Ana");
    await page.locator("[name=you]").blur();
    await expect(page.locator("[data-name=Ana]")).toBeVisible();
    expect(await namesIn((await values(page, "share"))[0], newPhone)).toEqual(["Ana"]);
  });

  test("sends nothing if it is refused", async ({ page }) => {
    await addSheet(page);
    await finishDaily(page);
    await page.fill("[name=you]", "A".repeat(80));
    await touch(page.locator("[data-message]"));
    await expect(page.getByRole("alert")).toContainText("too long");
    expect(await shared(page)).toEqual([]);
  });
});
