/** Draws the home-screen icons and the home page's link preview in assets/images with the site's own styles. */

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/chromium.js";

const SHEETS = ["palette", "document", "text", "die"];
const styles = SHEETS.map((name) => readFileSync(`assets/css/${name}.css`, "utf8")).join("");

/**
 * @param {string} faces
 * @returns {string}
 */
const dice = (faces) =>
  [...faces].map((face, place) => `<i class="d f${face}" style="rotate:${place % 2 ? 7 : -6}deg"></i>`).join(" ");

const preview = `<div style="--die-size:160px;word-spacing:26px">${dice("55355")}</div>
  <h1 style="font-size:110px;margin-top:50px">Dice Five</h1>`;

/** @type {[string, number, number, string][]} */
const images = [["five", 1200, 630, preview]];
for (const size of [180, 192, 512]) {
  images.push([`icon-${size}`, size, size, `<div style="--die-size:${size * 0.56}px">${dice("5")}</div>`]);
}

const browser = await chromium.launch(launchOptions);
for (const [name, width, height, content] of images) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(
    `<style>${styles} html{background:var(--felt)} .d{background:var(--die-colour)}</style>
     <body style="height:100vh;display:grid;place-content:center;text-align:center">${content}`,
  );
  await page.screenshot({ path: `assets/images/${name}.png` });
}
await browser.close();
