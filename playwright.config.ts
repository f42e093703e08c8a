import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/setup/browser.mjs";
import { CHROMIUM_FLAGS } from "./tests/browser/chromium-flags.ts";
import { BASE, PORT } from "./tests/browser/site.ts";

/** A server that is already running, such as `npm run dev`, to use instead of the test build. */
const running = process.env.STEPBOOK_URL;
const baseURL = running ?? `http://127.0.0.1:${PORT}${BASE}`;

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: process.env.CI ? "dot" : "list",
  // Generous because no test measures speed: that is the benchmark's job.
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL,
    viewport: { width: 1280, height: 800 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findBrowser(), args: CHROMIUM_FLAGS },
  },
  webServer: running ? undefined : { command: "node tests/browser/serve.ts", url: baseURL },
});
