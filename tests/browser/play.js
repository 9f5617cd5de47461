/** Playing as a person does, with or without script. */

import { expect } from "@playwright/test";
import { postTurns } from "./requests.js";

export const state = (page, name) => page.locator("main").getAttribute(`data-${name}`);

export const values = (page, name) =>
  page.locator(`[data-${name}]`).evaluateAll((tags, name) => tags.map((tag) => tag.getAttribute(`data-${name}`)), name);

export const heldDice = (page) => page.locator("[data-face]:checked").evaluateAll((dice) => dice.map((die) => die.name));

/** Does something that leads to another address, and waits for that page. */
export async function leadsOn(page, action) {
  const before = page.url();
  await action();
  await page.waitForURL((url) => url.href !== before);
}

/** Runs the styles' guard against double taps to its end, so that the page takes a mouse's clicks again. */
export const endGuard = (page) =>
  page.evaluate(() => {
    for (const motion of document.getAnimations()) if (motion.animationName?.startsWith("guard")) motion.finish();
  });

/** Longer than the time in which `taps.js` takes a touch for the second half of a double tap. */
const BETWEEN_TOUCHES_MS = 450;

/** Touches the middle of a control with a finger, and not sooner than a person who means a new tap. */
export async function touch(control) {
  await control.page().waitForTimeout(BETWEEN_TOUCHES_MS);
  await endGuard(control.page());
  // eslint-disable-next-line no-restricted-syntax -- this is the one place
  await control.tap();
}

/** Clicks on a page that has a guard. Left to itself, that can come up between the press and the release. */
export async function click(page, selector) {
  const target = page.locator(selector).first();
  await target.waitFor();
  await endGuard(page);
  await target.click();
}

/** Keeps the die in this place, counted from 1, and fails unless it is then held. */
export async function hold(page, place) {
  await endGuard(page);
  await page.check(`[name=hold${place}]`);
}

export const tap = (page, selector) => leadsOn(page, () => click(page, selector));

/** Presses a control with Enter, which has no double-tap guard to wait for. */
export const press = (page, selector) => leadsOn(page, () => page.locator(selector).first().press("Enter"));

export async function start(page, button, names = {}) {
  await page.goto("/");
  const fold = page.locator(`.menu > details:has([value=${button}]) > summary`);
  if (await fold.count()) await fold.press("Enter");
  for (const [field, name] of Object.entries(names)) await page.fill(`[name=${field}]`, name);
  await tap(page, `[value=${button}]`);
}

export const showMoreWays = (page) => page.press(".share > details > summary", "Enter");

export const bestBox = (page) =>
  page.locator("[data-offer]").evaluateAll((boxes) => boxes.sort((a, b) => b.dataset.offer - a.dataset.offer)[0].value);

/** Answers the question of who is there, or corrects the answer in the open Players menu. The address may stay as it is. */
export async function sitAs(page, seat) {
  await page.locator(`button[name=seat][value="${seat}"]`).press("Enter");
  await expect(page.locator("main")).toHaveAttribute("data-you", `${seat}`);
}

/** Rolls once and takes the best offer, as the player to move. */
export async function playTurn(page, use = press) {
  if ((await state(page, "asks")) === "seat") await sitAs(page, await state(page, "turn"));
  if (!(await page.locator("[data-face]").count())) await use(page, ".roll");
  await use(page, `[value=${await bestBox(page)}]`);
  if (await page.locator(".ask").count()) await use(page, ".ask");
}

/**
 * Plays the first turn and the last by the keys, and posts those between.
 * @param {import("@playwright/test").Page} page
 * @param {number} pick Players with the same pick and the same dice score the same.
 */
export async function playThrough(page, pick, turns = 13) {
  await playTurn(page);
  await postTurns(page, turns - 2, pick);
  await playTurn(page);
}

export async function placePiece(page) {
  const open = page.locator(".board button:enabled");
  if (!(await open.count())) await page.click("[value=rotate]");
  await expect(open.first()).toBeVisible();
  await tap(page, ".board button:enabled");
}

export async function finish(page, step = playTurn) {
  while ((await state(page, "status")) === "playing") await step(page);
}
