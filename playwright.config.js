import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 600_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, viewport: { width: 360, height: 640 }, actionTimeout: 30_000, navigationTimeout: 30_000 },
});
