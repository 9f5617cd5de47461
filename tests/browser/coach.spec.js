/** Where cookies are blocked, only the address says that the Coach is on. */

import { expect, test } from "./fixtures.js";
import { playTurn, press, start } from "./play.js";

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with script" : "without script", () => {
    test.use({ blocksCookies: true, javaScriptEnabled });

    test("the Coach stays on through moves, a reload and a look at Help", async ({ page }) => {
      const expectCoach = () => expect(page.locator("[role=switch]")).toHaveAttribute("aria-checked", "true");
      await start(page, "practice");
      await press(page, "[value=coach]");
      for (const control of [".roll", ".roll", "[value=hint]"]) {
        await press(page, control);
        await expectCoach();
      }
      await playTurn(page);
      await expect(page.locator("[data-cost]")).toBeVisible();
      await page.reload();
      await expectCoach();
      await page.press(".game-menu > summary", "Enter");
      await press(page, "a[href*='/help']");
      await press(page, ".way-back a");
      await expectCoach();
    });
  });
}
