// The bubble sort lesson, with the means to time what a reader does there.
import type { Locator, Page } from "@playwright/test";
import type { LongRun } from "./long-runs.ts";

const LESSON = "sorting/bubble-sort/";
export const button = (root: Locator, name: string) =>
  root.getByRole("button", { name, exact: true });

/** Runs in the page, before its own script. The browser reports only tasks of over 50 ms. */
function watchPage(): void {
  const seen = (window.seen = { shift: 0, longestTask: 0 });
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) seen.shift += value;
  }).observe({ type: "layout-shift", buffered: true });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries())
      seen.longestTask = Math.max(seen.longestTask, duration);
  }).observe({ type: "longtask" });
}

export async function during(
  page: Page,
  key: "shift" | "longestTask",
  act: () => Promise<unknown>,
) {
  await page.evaluate((name) => (window.seen[name] = 0), key);
  await act();
  await page.waitForTimeout(300);
  return page.evaluate((name) => window.seen[name], key);
}

export async function replaceCode(page: Page, cell: Locator, source: string): Promise<void> {
  await button(cell, "Edit").click();
  await cell.locator(".view-lines").click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.evaluate((text) => navigator.clipboard.writeText(text), source);
  await page.keyboard.press("ControlOrMeta+V");
  await page.waitForTimeout(1500);
}

/** Gives the lesson's first cell. */
export async function openLesson(page: Page): Promise<Locator> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(watchPage);
  await page.goto(LESSON, { waitUntil: "networkidle" });
  return page.locator("#cell-first-sort");
}

/** Runs in the page, as a search from outside would itself keep the main thread busy. */
async function untilIdle(cell: HTMLElement): Promise<void> {
  do await new Promise((done) => setTimeout(done, 200));
  while (cell.querySelector(".stepper-action").textContent.trim() === "Stop");
}

/** Leaves the program in the editor, with its input and view chosen. */
export async function prepare(page: Page, cell: Locator, run: LongRun): Promise<void> {
  await cell.scrollIntoViewIfNeeded();
  await cell.getByLabel("Input", { exact: true }).fill(run.input.join());
  await page.keyboard.press("Enter");
  await cell.evaluate(untilIdle);
  await button(cell, "More").click();
  await cell.getByLabel("View").selectOption(run.view);
  await page.keyboard.press("Escape");
  await replaceCode(page, cell, run.source);
}

export async function runToEnd(cell: Locator): Promise<void> {
  await button(cell, "Run").click();
  await cell.evaluate(untilIdle);
}
