// The player as a reader meets it, on the bubble sort lesson.
import type { Locator, Page } from "@playwright/test";
import { median, report, withBook } from "./bench.ts";
import { referenceProgram } from "./reference.ts";

const LESSON = "sorting/bubble-sort/";
const button = (root: Locator, name: string) => root.getByRole("button", { name, exact: true });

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

async function during(page: Page, key: "shift" | "longestTask", act: () => Promise<unknown>) {
  await page.evaluate((name) => (window.seen[name] = 0), key);
  await act();
  await page.waitForTimeout(300);
  return page.evaluate((name) => window.seen[name], key);
}

async function replaceCode(page: Page, cell: Locator, source: string): Promise<void> {
  await button(cell, "Edit").click();
  await cell.locator(".view-lines").click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.evaluate((text) => navigator.clipboard.writeText(text), source);
  await page.keyboard.press("ControlOrMeta+V");
  await page.waitForTimeout(1500);
}

/** Runs in the page: from a press of Run to the frame after the player has the new run. */
async function timeRun(root: HTMLElement): Promise<number> {
  const slider = () => root.querySelector<HTMLInputElement>("input[type=range][aria-label=Step]");
  const before = slider().max;
  const start = performance.now();
  [...root.querySelectorAll("button")].find((each) => each.textContent.trim() === "Run").click();
  do await new Promise(requestAnimationFrame);
  while (slider().max === before);
  return performance.now() - start;
}

/** Runs in the page: each seek, with the render and the layout that it causes. */
async function timeSeeks(slider: HTMLInputElement): Promise<number[]> {
  const times = [];
  for (let seek = 1; seek <= 100; seek++) {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30)));
    const start = performance.now();
    slider.value = String(Math.floor(((seek * 0.618034) % 1) * Number(slider.max)));
    const shown = slider.getAttribute("aria-valuetext");
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    for (let turn = 0; turn < 5; turn++) await Promise.resolve();
    if (slider.getAttribute("aria-valuetext") === shown) throw new Error("The seek was not drawn.");
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

await withBook(async (newPage) => {
  const page = await newPage();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(watchPage);
  await page.goto(LESSON, { waitUntil: "networkidle" });
  report("Layout shift on load", await page.evaluate(() => window.seen.shift), "", {
    atMost: 0.02,
  });

  const cell = page.locator("#cell-first-sort");
  await cell.scrollIntoViewIfNeeded();
  const opening = await during(page, "shift", async () => {
    await button(cell, "Edit").click();
    await cell.locator(".view-lines").waitFor();
  });
  report("Layout shift on opening the editor", opening, "", { atMost: 0.02 });
  await button(cell, "Run").click();

  const firstFrames = [];
  for (let round = 1; round <= 6; round++) {
    await replaceCode(
      page,
      cell,
      referenceProgram(0).replace("var key", `${"i;".repeat(round)} var key`),
    );
    firstFrames.push(await cell.evaluate(timeRun));
  }
  report("Run to first frame", median(firstFrames.slice(1)), " ms", { atMost: 100 });

  const slider = cell.getByRole("slider", { name: "Step" });
  await cell
    .getByLabel("Input", { exact: true })
    .fill(Array.from({ length: 500 }, (_, at) => 500 - at).join());
  await page.keyboard.press("Enter");
  await replaceCode(
    page,
    cell,
    `function sort(a) {\n  while (true) a.reverse(), insertion(a);\n}\n${referenceProgram(0).replaceAll("sort", "insertion")}`,
  );
  const running = await during(page, "longestTask", async () => {
    await button(cell, "Run").click();
    // By class, as a search by text would itself keep the main thread busy.
    await cell.locator(".problems").waitFor();
  });
  await cell.getByText("still going after 1,000,000 steps").first().waitFor();
  report("Longest task over 50 ms while running", running, " ms", { atMost: 50 });

  await slider.press("Home");
  const seeks = await slider.evaluate(timeSeeks);
  report("Seek among 1,000,000 steps and draw 500 bars, median", median(seeks), " ms", {
    atMost: 16,
  });
  report("  slowest of 100", Math.max(...seeks), " ms", { atMost: 16 });

  const playing = await during(page, "longestTask", async () => {
    await button(cell, "Play").click();
    await page.waitForTimeout(3000);
    await button(cell, "Pause").click();
  });
  report("Longest task over 50 ms while playing", playing, " ms", { atMost: 50 });

  const exercise = page.locator("#exercise-bubble-stop-early");
  await exercise.scrollIntoViewIfNeeded();
  await page.waitForTimeout(1000);
  const checking = await during(page, "longestTask", async () => {
    await button(exercise, "Check").click();
    await exercise.getByRole("button", { name: "Step through this case" }).waitFor();
  });
  report("Longest task over 50 ms while checking", checking, " ms", { atMost: 50 });
});
