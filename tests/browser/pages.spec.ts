// What every page must hold to, checked in one visit each because there are many pages.
import { gzipSync } from "node:zlib";
import type { Page, Response } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, HYDRATING, test } from "./fixtures.ts";
import { builtPages } from "./site.ts";

const SCRIPT_BUDGET = 100_000;
const FIRST_LOAD_BUDGET = 350_000;

/** These are tools with an editor or a word list at their heart. The budget is for reading. */
const TOOL = /^(lab|play|playground|progress)\//;

/** Text found in the editor's scripts and styles, and in the sandbox, however they are bundled. */
const HEAVY = /MonacoEnvironment|\.monaco-editor \.view-lines|QTS_NewRuntime/;

/** Scrolls past every island, as a reader would, so that the lazy ones count too. */
async function hydrateIslands(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (const island of document.querySelectorAll("astro-island[opts*=visible]")) {
      const shown = [...island.children].find((child) => child.checkVisibility());
      if (!shown || !island.hasAttribute("ssr")) continue;
      const hydrated = new Promise((done) => island.addEventListener("astro:hydrate", done));
      shown.scrollIntoView();
      await hydrated;
    }
    scrollTo(0, 0);
  });
  await expect(page.locator(HYDRATING)).toHaveCount(0);
}

async function weigh(response: Response) {
  const body = await response.body();
  const { pathname } = new URL(response.url());
  const bytes = pathname.endsWith(".woff2") ? body.length : gzipSync(body).length;
  return { pathname, bytes, heavy: pathname.endsWith(".wasm") || HEAVY.test(body.toString()) };
}

async function expectWithinBudget(page: Page, responses: Response[]): Promise<void> {
  const files = await Promise.all(responses.map(weigh));
  const inline = await page.locator("script:not([src], [type*=json])").allTextContents();
  const scripts = files.filter(({ pathname }) => pathname.endsWith(".js"));
  scripts.push({ pathname: "inline", bytes: gzipSync(inline.join("")).length, heavy: false });
  const total = (list: typeof files) => list.reduce((sum, { bytes }) => sum + bytes, 0);
  const table = (list: typeof files) => list.map((f) => `${f.bytes} ${f.pathname}`).join("\n");

  expect(
    files.filter(({ heavy }) => heavy),
    "the editor or the sandbox",
  ).toEqual([]);
  expect(page.workers(), "workers").toEqual([]);
  expect(total(scripts), `gzipped script:\n${table(scripts)}`).toBeLessThanOrEqual(SCRIPT_BUDGET);
  expect(total(files), `first load:\n${table(files)}`).toBeLessThanOrEqual(FIRST_LOAD_BUDGET);
}

// These visits save nothing, and Playwright empties the cache between them.
test.use({ reuseContext: true, reducedMotion: "reduce" });

for (const path of builtPages()) {
  test(`/${path} is light, accessible and fits a phone`, async ({ page }) => {
    const responses: Response[] = [];
    let pending = 0;
    page.on("request", () => pending++);
    page.on("requestfinished", () => pending--);
    page.on("requestfailed", () => pending--);
    page.on("response", (response) => responses.push(response));

    await page.goto(path);
    await hydrateIslands(page);
    await expect(page.getByRole("heading", { level: 1 })).toHaveCount(1);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);

    await expect.poll(() => pending, { message: "requests under way" }).toBe(0);
    if (!TOOL.test(path)) await expectWithinBudget(page, responses);

    await page.setViewportSize({ width: 320, height: 640 });
    await expectNoSidewaysScroll(page);
  });
}
