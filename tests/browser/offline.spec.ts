import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible } from "./fixtures.ts";
import { test } from "./host.ts";
import { DIST } from "./site.ts";

test.use({ expectedErrors: /ERR_EMPTY_RESPONSE|ERR_CONNECTION|ERR_FAILED|status of 416/ });

const EVERYTHING = /./;
const stored = (page: Page) =>
  page.evaluate(async () => ({
    caches: await caches.keys(),
    workers: (await navigator.serviceWorker.getRegistrations()).length,
  }));

test("a saved book works with the network off, and updates whole", async ({ page, host }) => {
  test.slow();
  const status = page.locator(".offline").getByRole("status");
  const save = () => page.getByRole("button", { name: "Save for offline use" }).click();

  await test.step("nothing is stored until the reader asks", async () => {
    await page.goto(host.url(""));
    await page.getByRole("link", { name: "Save for offline use" }).click();
    await expect(page.getByText(/The whole book takes \d+\.\d MB/)).toBeVisible();
    expect(await stored(page)).toEqual({ caches: [], workers: 0 });
  });

  await test.step("a save that is cut off says so, and can go on", async () => {
    host.drops = /third-party-notices/;
    await save();
    await expect(page.getByRole("alert")).toContainText("not saved yet", { timeout: 60_000 });
    expect(Number(await page.locator("progress").getAttribute("value"))).toBeGreaterThan(1e7);
    Object.assign(host, { drops: undefined, requests: [] });
    await save();
    await expect(status).toHaveText("Saved on this device");
    expect(host.requests.filter((path) => path.includes("_astro/"))).toEqual([]);
    await expectAccessible(page, "main");
  });

  await test.step("offline, an unvisited lesson is found, edited and checked", async () => {
    host.drops = EVERYTHING;
    await page.keyboard.press("Control+k");
    await page.keyboard.type("bubble sort\n");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Bubble sort");
    const exercise = page.locator("#exercise-finish-bubble-sort");
    await expect(exercise.locator("astro-island[ssr]")).toHaveCount(0);
    await exercise.getByRole("textbox", { name: "Your code" }).click();
    await expect(exercise.locator(".monaco-editor .view-lines")).toBeVisible();
    const answer = "content/sorting/bubble-sort/exercises/finish-bubble-sort/solution.ts";
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.insertText(readFileSync(answer, "utf8").replace(/\s+/g, " "));
    await exercise.getByRole("button", { name: "Check" }).click();
    await expect(exercise).toContainText("Every check passes.");
  });

  await test.step("part of a file is given as a part", async () => {
    const file = readFileSync(`${DIST}/favicon.svg`, "utf8");
    const part = (Range: string) =>
      page.evaluate(
        async ([url, Range]) => {
          const response = await fetch(url, { headers: { Range } });
          return [response.status, response.headers.get("Content-Range"), await response.text()];
        },
        [host.url("favicon.svg"), Range],
      );
    const size = file.length;
    expect(await part("bytes=0-1")).toEqual([206, `bytes 0-1/${size}`, file.slice(0, 2)]);
    const tail = [206, `bytes ${size - 5}-${size - 1}/${size}`, file.slice(-5)];
    for (const range of ["-5", `${size - 5}-`, `${size - 5}-99999`]) {
      expect(await part(`bytes=${range}`)).toEqual(tail);
    }
    expect(await part(`bytes=${size}-`)).toEqual([416, `bytes */${size}`, ""]);
  });

  await test.step("a host that hangs is waited for once", async () => {
    // The browser would hold every later change to the worker behind its check for a new one.
    Object.assign(host, { drops: undefined, hangs: /^(?!.*offline-worker)/ });
    await page.goto(host.url("progress/"));
    await expect(page).toHaveTitle(/^Your progress/);
    // The host would answer this, so only a worker that did not wait can give the saved title.
    host.deploy();
    host.hangs = /offline-files|favicon/;
    const fetchPage = () => page.evaluate(async () => (await fetch("./")).text());
    expect(await fetchPage()).not.toContain("<title>Revised");
    await expect.poll(fetchPage).toContain("<title>Revised");
    host.hangs = undefined;
  });

  await test.step("an update that is cut off leaves the old copy whole", async () => {
    Object.assign(host, { drops: /\/lab\/$/, requests: [] });
    await page.goto(host.url("progress/"));
    await expect(page).toHaveTitle(/^Revised/);
    await expect
      .poll(() => host.requests, { timeout: 60_000 })
      .toContainEqual(expect.stringMatching(/\/lab\/$/));
    expect(host.requests.filter((path) => path.endsWith(".wasm"))).toEqual([]);
    host.drops = EVERYTHING;
    await page.goto(host.url("offline"));
    await expect(page).toHaveTitle(/^Read offline/);
    await expect(status).toHaveText("Saved on this device");
  });

  await test.step("once it finishes, the new copy replaces the old", async () => {
    host.drops = undefined;
    await page.goto(host.url("progress/"));
    await expect.poll(async () => (await stored(page)).caches).toHaveLength(1);
    host.drops = EVERYTHING;
    await page.goto(host.url("offline/"));
    await expect(page).toHaveTitle(/^Revised Read offline/);
  });

  await test.step("removing the copy leaves the reader's work", async () => {
    await page.getByRole("button", { name: "Remove the copy" }).click();
    await expect(status).toHaveText("Not saved on this device");
    expect(await stored(page)).toEqual({ caches: [], workers: 0 });
    expect(await page.evaluate(() => Object.keys(localStorage).join())).toContain("finish-bubble");
  });
});
