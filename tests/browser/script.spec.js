import { expect, test } from "./fixtures.js";
import { bestBox, leadsOn, playTurn, press, start, state, tap, values } from "./play.js";

const focused = (page) => page.evaluate(() => document.activeElement.value);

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

for (const [how, lose] of [
  ["request", (route) => route.abort()],
  ["answer", (route) => route.fulfill({ status: 502, body: "Bad gateway" })],
]) {
  test(`a lost ${how} is reported, keeps the holds, and is safe to try again`, async ({ page, newPhone }) => {
    await start(page, "practice");
    await tap(page, ".roll");
    const twin = await newPhone();
    await twin.goto(page.url());
    for (const phone of [page, twin]) await phone.check("[name=hold2]");
    await page.route("**/g/*", lose, { times: 1 });
    await page.keyboard.press("r");
    await expect(page.getByRole("alert")).toContainText("connection was lost");
    await expect(page.locator("[name=hold2]")).toBeChecked();
    for (const phone of [page, twin]) await tap(phone, ".roll");
    expect(page.url()).toBe(twin.url());
  });
}

test("a hint and a refusal leave the holds as they are", async ({ page }) => {
  await start(page, "practice");
  await tap(page, ".roll");
  for (const key of "12345") await page.keyboard.press(key);
  await tap(page, "text=Hint");
  await expect(page.locator(".hints li")).toHaveCount(3);
  await page.keyboard.press("r");
  await expect(page.getByRole("alert")).toContainText("All five dice are held");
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
  await page.click("summary");
  await page.locator("[name=you]").clear();
  await page.keyboard.type("R2");
  await press(page, "[name=you]");
  await expect(page.locator(".chip.now bdi")).toHaveText("R2");
  expect(await values(page, "face")).toEqual([]);
});

test("Send opens the share sheet, and Copy works over plain http", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await start(page, "friend", { you: "Ana", friend: "Sam" });
  await playTurn(page);
  const [url] = await values(page, "share");
  await page.getByRole("link", { name: "Send to Sam" }).click();
  expect(await page.evaluate(() => window.shared)).toEqual({ text: "Ana invites you to Dice Five. Your turn, Sam:", url });
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  await page.goto("/");
  await page.locator("[name=friend]").press("ControlOrMeta+v");
  await expect(page.locator("[name=friend]")).toHaveValue(url);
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

// These two zones are 25 hours apart, so at any time one of them has another date than the host.
for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("the script fills in the zone, and the daily follows it", async ({ page }) => {
      const today = (locale, parts) => new Date().toLocaleDateString(locale, { timeZone: timezoneId, ...parts });
      await page.goto("/", { waitUntil: "networkidle" });
      await expect(page.locator("#today h2")).toHaveText(`Today, ${today("en-GB", { day: "numeric", month: "long" })}`);
      await page.goto("/settings");
      await expect(page.locator("[name=zone]")).toHaveValue(timezoneId);
      await page.goto("/daily");
      expect(await state(page, "day")).toBe(today("sv"));
    });
  });
}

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

test("a name that is typed and left reaches the link that is sent", async ({ page, newPhone }) => {
  await start(page, "bloom-daily");
  await page.click("text=End round");
  await tap(page, "[value=end]");
  await page.fill("[name=you]", "Ana");
  await leadsOn(page, () => page.locator("[name=you]").blur());
  const friend = await newPhone();
  await friend.goto((await values(page, "share"))[0]);
  expect(await values(friend, "name")).toEqual(["Ana"]);
});
