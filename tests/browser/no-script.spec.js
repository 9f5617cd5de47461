import { expect, test } from "./fixtures.js";
import { goldenPath } from "./golden.js";
import { endGuard, finish, heldDice, placePiece, playThrough, playTurn, press, start, state, tap, values } from "./play.js";
import { passTurns } from "./requests.js";

test.use({ javaScriptEnabled: false });

test("a whole practice game is played by taps", async ({ page }) => {
  await start(page, "practice");
  await finish(page, () => playTurn(page, tap));
  expect(await values(page, "box")).toHaveLength(13);
  await expect(page.getByRole("button", { name: "Play again" })).toBeVisible();
});

test("a die lifts and says HELD with no request, and is still held after a roll and a reload", async ({ page, port }) => {
  await page.goto(`http://localhost:${port}/daily`);
  await tap(page, ".roll");
  await page.waitForLoadState("networkidle");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const die = page.locator(".hold").first();
  const top = async () => (await die.locator(".d").boundingBox()).y;
  const label = () => die.evaluate((tag) => getComputedStyle(tag.querySelector("b"), "::after").content);
  const resting = await top();
  expect(await label()).toBe("none");
  await endGuard(page);
  await die.click();
  await expect.poll(top).toBeLessThan(resting - 4);
  expect([await label(), requests]).toEqual([expect.stringContaining("HELD"), []]);

  const [face] = await values(page, "face");
  const before = page.url();
  await die.locator("input").press("Enter");
  await page.waitForURL((url) => url.href !== before);
  await page.reload();
  await expect(page.locator("[name=hold1]:checked")).toHaveAttribute("data-face", face);
  expect(await values(page, "box")).toEqual([]);
});

test("what a double tap could hit ignores taps for 450 ms, with reduced motion too", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const expectGuarded = async (selector) => {
    const tappableAt = await page.locator(selector).first().evaluate((control) => {
      const main = control.closest("main");
      // Put back into the page, it starts its animations again.
      main.replaceWith(main);
      control.scrollIntoView({ block: "center" });
      const [guards, { x, y, width, height }] = [document.getAnimations(), control.getBoundingClientRect()];
      return [0, 440, 460].map((time) => {
        for (const guard of guards) guard.currentTime = time;
        return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
    });
    expect(tappableAt, selector).toEqual([false, false, true]);
  };
  await start(page, "friend");
  await expectGuarded(".roll");
  await playTurn(page);
  await expectGuarded("[data-message]");

  await page.goto(goldenPath("practice, mid-turn"));
  for (const control of ["[data-offer]", ".hold", ".to-home"]) await expectGuarded(control);
  await tap(page, "[data-offer='0']");
  await expectGuarded(".ask");
  await tap(page, ".ask");
  await tap(page, "[value=undo]");
  await expectGuarded("[value=hint]");

  await page.goto(goldenPath("bloom-daily that answers a challenge"));
  while (!(await page.locator(".popped").count())) await placePiece(page);
  await expectGuarded(".popped");
});

test("the dice that were tapped are still held after a hint and the 0 question", async ({ page }) => {
  await page.goto(goldenPath("practice, mid-turn"));
  await endGuard(page);
  for (const die of [1, 2, 3, 4, 5]) await page.setChecked(`[name=hold${die}]`, die === 2 || die === 5);
  for (const control of ["[value=hint]", "[data-offer='0']", "[role=switch]"]) {
    await tap(page, control);
    expect(await heldDice(page), control).toEqual(["hold2", "hold5"]);
  }
});

test("Back shows the newest roll", async ({ page }) => {
  await start(page, "practice");
  await tap(page, ".roll");
  await tap(page, ".roll");
  const newest = page.url();
  await page.goBack();
  await expect(page).toHaveURL(newest);
});

test("a round of Dice Bloom is played to its end", async ({ page }) => {
  await start(page, "bloom");
  await finish(page, placePiece);
  await expect(page.getByRole("heading", { name: "No room left" })).toBeVisible();
  expect(Number(await state(page, "moves"))).toBeGreaterThan(11);
});

for (const [how, blocksCookies, pastes] of [
  ["the offered link", false, false],
  ["the offered link and no cookies", true, false],
  ["the address bar", false, true],
  ["the address bar and no cookies", true, true],
]) {
  test.describe(`with ${how}`, () => {
    test.use({ blocksCookies });
    const linkOf = async (page) => (pastes ? page.url() : page.locator("[data-share]").textContent());

    test("two friends play a whole game", async ({ page: ana, newPhone }) => {
      const phones = [ana, await newPhone()];
      await start(ana, "friend", { you: "Ana", friend: "Sam" });
      // The first two rounds and the last are played by the keys, and those between are posted.
      for (const turn of [0, 1, 2, 3, 24, 25]) {
        const [mover, other] = [phones[turn % 2], phones[1 - (turn % 2)]];
        if ((await state(mover, "status")) === "waiting") await press(mover, `button[name=seat][value="${turn % 2}"]`);
        await playTurn(mover);
        await other.goto(await linkOf(mover));
        if (turn === 3) await other.goto(await passTurns(mover, await mover.locator("[data-share]").textContent(), 20));
      }
      const [first, second] = (await values(ana, "total")).map(Number);
      const verdict = first === second ? "It is a tie!" : `${first > second ? "Ana" : "Sam"} wins!`;
      for (const phone of phones) await expect(phone.getByRole("heading", { level: 1 })).toHaveText(verdict);
      await expect(phones[1].getByRole("link", { name: "Send the result" })).toBeVisible();
    });

    test("a challenge goes round three players", async ({ page: ana, newPhone }) => {
      await start(ana, "daily");
      await playThrough(ana, 0);
      await ana.fill("[name=you]", "Ana");
      await tap(ana, "[value=name]");
      let sender = ana;
      for (const name of ["Sam", "Lee"]) {
        const phone = await newPhone();
        await phone.goto(await linkOf(sender));
        await expect(phone.locator("[data-box]:visible")).toHaveCount(0);
        await phone.fill("[name=you]", name);
        await tap(phone, "text=Play the same dice");
        await playThrough(phone, 0);
        await expect(phone.locator(".verdict")).toContainText(name === "Sam" ? "both scored" : "3 players share the lead");
        sender = phone;
      }
      await ana.goto(await linkOf(sender));
      expect((await values(ana, "name")).sort()).toEqual(["Ana", "Lee", "Sam"]);
    });
  });
}
