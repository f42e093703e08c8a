// Every other spec also runs under the policy, a nested path and a server with few MIME types.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect } from "./fixtures.ts";
import { test } from "./host.ts";
import { builtPages, DIST } from "./site.ts";

test.use({ expectedErrors: /404|Content Security Policy|dynamically imported|ERR_/ });

test("every page has the policy, which stops injected script and eval", async ({ page }) => {
  for (const path of builtPages()) {
    const html = readFileSync(`${DIST}/${path}index.html`, "utf8");
    expect(html, path).toMatch(/http-equiv="content-security-policy" content="default-src 'self'/);
  }
  await page.goto("fixtures/prose/");
  const refusals = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const blocked: string[] = [];
        addEventListener("securitypolicyviolation", ({ blockedURI }) => {
          if (blocked.push(blockedURI) === 2) resolve(blocked.sort());
        });
        document.head.appendChild(document.createElement("script")).text = "document.title = 1";
        setTimeout("document.title = 2");
      }),
  );
  expect(refusals).toEqual(["eval", "inline"]);
});

test("the notices cover scripts, workers, fonts, search and word lists", async ({ page }) => {
  await page.goto("fixtures/prose/");
  const href = await page.getByRole("link", { name: "Third-party notices" }).getAttribute("href");
  const text = await (await page.request.get(href!)).text();
  const packages = ["preact", "monaco-editor", "sucrase", "pagefind", "astro"];
  packages.push("@jitl/quickjs-wasmfile-release-sync", "@fontsource-variable/source-serif-4");
  for (const name of packages) expect(text).toMatch(new RegExp(`^${name} \\d`, "m"));
  for (const words of ["Fabrice Bellard", "SIL OPEN FONT LICENSE", "Kevin Atkinson", "wasi-libc"]) {
    expect(text).toContain(words);
  }
  expect(text).not.toMatch(/^(eslint|vitest) \d/m);
});

test.describe("a page left open", () => {
  test.use({ hasTouch: true, isMobile: true });
  const ANSWER = readFileSync(
    "content/sorting/bubble-sort/exercises/finish-bubble-sort/solution.ts",
    "utf8",
  );

  function exerciseOn(page: Page) {
    const root = page.locator("#exercise-finish-bubble-sort");
    const check = () => root.getByRole("button", { name: "Check" }).click();
    return { root, code: root.getByRole("textbox", { name: "Your code" }), check };
  }

  test("recovers from a new deployment, with work that storage refused", async ({ page, host }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    // The sandbox is kept from loading early, so that Check is sure to need the host.
    host.drops = /browser-worker/;
    await page.goto(host.url("fixtures/exercises/"));
    const { root, code, check } = exerciseOn(page);
    await code.fill(ANSWER);
    await page.getByRole("button", { name: "Dismiss" }).click();
    await check();
    await expect(root).toContainText("The sandbox could not be loaded");
    // That failure made the page look for a new deployment. There was none, so it stayed.
    await expect
      .poll(() => host.requests.filter((path) => path.endsWith("/")).length)
      .toBeGreaterThan(1);
    await page.waitForLoadState("networkidle");
    expect(await page.evaluate(() => history.state)).toBeNull();

    host.deploy();
    host.drops = undefined;
    await check();
    await expect(page).toHaveTitle(/^Revised/);
    await expect(page.getByText("The book has been updated")).toBeVisible();
    await expect(code).toHaveValue(ANSWER);
    await code.press("Control+Enter");
    await expect(root).toContainText("Every check passes.");
  });

  test("recovers when a script that it imports has gone", async ({ page, host }) => {
    await page.goto(host.url("fixtures/exercises/"), { waitUntil: "networkidle" });
    host.deploy();
    await exerciseOn(page).check();
    await expect(page).toHaveTitle(/^Revised/);
  });
});

test("on paper a stepper shows all of its code, and no controls", async ({ page }) => {
  await page.setViewportSize({ width: 672, height: 1000 });
  await page.emulateMedia({ media: "print" });
  await page.goto("sorting/bubble-sort/");
  const hidden = await page
    .locator(".player-code")
    .evaluateAll((panes) => panes.map((pane) => pane.scrollHeight - pane.clientHeight));
  expect(new Set(hidden)).toEqual(new Set([0]));
  await expect(page.getByRole("button", { name: "Step forward" })).toHaveCount(0);

  await test.step("one that begins blank shows its end, unless the reader has used it", async () => {
    await page.goto("references/linked-nodes/");
    const [built, used] = ["build", "walk"].map((id) => page.locator(`#cell-${id}`));
    await used.locator(".player").focus();
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await expect(built.locator(".player-view:visible")).toContainText("next");
    await expect(used.locator(".player-view:visible")).not.toContainText("next");
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    await expect(built.locator(".player-view:visible")).not.toContainText("next");
  });
});
