/** Every kind of page, with the longest names, for the tests and pictures that look at them all. */

import { goldenPath } from "./golden.js";
import { finish, placePiece, playTurn, press, start, tap } from "./play.js";

const LONG = { you: "Wilhelmina Montgomer", friend: "Maximilian Wolfgango" };

/** Plays through the site, and calls `look(name)` on each page. */
export async function tour(page, look) {
  const visit = async (name, address) => {
    await page.goto(address);
    await look(name);
  };
  const asStranger = async (name, address) => {
    const cookies = await page.context().cookies();
    await page.context().clearCookies();
    await visit(name, address);
    await page.context().addCookies(cookies);
  };
  const unfold = async (name) => {
    await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    await look(name);
  };

  await visit("home", "/");
  await visit("stats-empty", "/stats");
  await start(page, "practice");
  await look("five-start");
  await page.goto(goldenPath("practice, mid-turn"));
  await page.check("[name=hold1]");
  await look("five-rolled");
  await tap(page, "text=Hint");
  await look("five-hint");
  await press(page, "[data-offer='0']");
  await look("five-zero");
  await press(page, ".ask");
  await look("five-undo");
  await finish(page);
  await look("five-result");
  await tap(page, "a:text('Review')");
  await look("review");

  await visit("computer-reply", goldenPath("computer"));
  await press(page, ".roll");
  await unfold("computer-last-turn");
  await finish(page);
  await look("computer-result");
  await tap(page, "a:text('Review')");
  await unfold("review-two");

  await start(page, "friend", LONG);
  await playTurn(page);
  await look("send");
  const invitation = await page.locator("[data-share]").innerText();
  await asStranger("send-pasted", page.url());
  await asStranger("invitation", invitation);
  await page.goto(invitation);
  await press(page, "[value=here]");
  await unfold("friend-name");
  await finish(page);
  await look("friend-result");
  await start(page, "friend", { you: "مريم", friend: "👩‍👩‍👧 Mum" });
  await playTurn(page);

  await visit("challenge", goldenPath("challenge of a daily"));
  await visit("daily-pasted", goldenPath("daily, finished"));
  await page.fill("[name=you]", LONG.you);
  await press(page, "[value=accept]");
  await look("daily-start");
  await finish(page);
  await look("daily-result");

  await page.goto("/settings");
  await page.check("[name=time]");
  await look("settings");
  await tap(page, "button:text('Save')");
  await start(page, "bloom");
  await look("bloom-start");
  await visit("bloom", goldenPath("bloom"));
  await unfold("bloom-end");
  await start(page, "bloom");
  await tap(page, "[href$=settings]");
  await page.check("[type=radio][value=groups]");
  await page.click("button:text('Save')");
  await page.waitForSelector("text=Keep my round");
  await look("switch-rule");
  await tap(page, "text=Keep my round");
  await finish(page, placePiece);
  await look("bloom-result");
  await visit("bloom-pasted", goldenPath("bloom-daily, finished"));

  await visit("home-busy", "/");
  await page.goto("/stats");
  await unfold("stats");
  await visit("transfer", goldenPath("transfer"));
  await visit("help", "/help");
  await visit("refusal", "/g/cutshort");
}
