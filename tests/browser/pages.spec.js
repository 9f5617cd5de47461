import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";
import { start } from "./play.js";
import { tour } from "./tour.js";

const SCREENS = { phone: [390, 664], narrow: [360, 640], short: [375, 548], landscape: [740, 330], desktop: [1280, 800] };

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no violation on any page in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await tour(page, async (name) => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect.soft(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)), name).toEqual([]);
    });
  });
}

/** What is wrong with the layout of the page as it stands. */
function layoutFaults() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const faults = scrollWidth > innerWidth ? ["scrolls sideways"] : [];
  if (document.querySelector("[data-status=playing]") && scrollHeight > innerHeight) faults.push("scrolls down");
  for (const control of document.querySelectorAll("a, button, summary, input")) {
    const { width, height } = (control.closest(".option") ?? control).getBoundingClientRect();
    if (control.checkVisibility() && Math.min(width, height) < 43.5) faults.push(`small: ${control.outerHTML}`);
  }
  const status = document.querySelector(".status");
  if (status?.scrollHeight > status?.clientHeight + 2) faults.push("the status overflows");
  return faults;
}

test("every page fits every screen, with targets of 44 px", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await tour(page, async (name) => {
    for (const [screen, [width, height]] of Object.entries(SCREENS)) {
      await page.setViewportSize({ width, height });
      expect.soft(await page.evaluate(layoutFaults), `${name} on ${screen}`).toEqual([]);
    }
  });
});

for (const game of ["practice", "bloom"]) {
  test(`the first screen of ${game} costs at most 14 KB with every asset`, async ({ page, newPhone }) => {
    await start(page, game);
    const newcomer = await newPhone();
    await newcomer.goto(page.url(), { waitUntil: "networkidle" });
    const sizes = await newcomer.evaluate(() =>
      ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)).map((entry) => entry.encodedBodySize),
    );
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(`first screen of ${game}: ${total} bytes (${sizes.join(" + ")})`);
    expect(sizes.length).toBeGreaterThanOrEqual(3);
    expect(total).toBeLessThanOrEqual(14_000);
  });
}

test("each later page costs at most 4 KB", async ({ page }) => {
  let latest;
  page.on("response", (response) => {
    if (response.headers()["content-type"]?.startsWith("text/html")) latest = response.headers();
  });
  await tour(page, (name) => {
    expect(latest["content-encoding"]).toBe("gzip");
    expect.soft(Number(latest["content-length"]), name).toBeLessThanOrEqual(4000);
  });
});
