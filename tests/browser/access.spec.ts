import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";
import { openCell } from "./player.ts";

const STEPPERS = "fixtures/stepper/";

/** Says what is wrong with the focus, if anything. */
function focusFault(): string | undefined {
  const focused = document.activeElement;
  if (!focused || focused === document.body) return "the focus is lost";
  const header = document.querySelector(".site-header");
  const { top, bottom } = focused.getBoundingClientRect();
  const ceiling = header?.contains(focused) ? 0 : (header?.getBoundingClientRect().bottom ?? 0);
  if (bottom <= ceiling || top >= innerHeight) return `out of sight: ${focused.outerHTML}`;
  return undefined;
}

async function tabTo(page: Page, target: Locator, key = "Tab"): Promise<void> {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press(key);
    expect(await page.evaluate(focusFault)).toBeUndefined();
    if (await target.evaluate((it) => it === document.activeElement)) return;
  }
  throw new Error(`${key} never reaches ${target}`);
}

test.describe("by keyboard alone", () => {
  // With touch the editor stays a textarea, which is quick. Monaco has tests of its own.
  test.use({ hasTouch: true, viewport: { width: 640, height: 500 } });

  test("an exercise is passed, with the focus always in sight", async ({ page }) => {
    await page.goto("fixtures/exercises/");
    const exercise = page.locator("#exercise-finish-bubble-sort");
    const code = exercise.getByRole("textbox", { name: "Your code" });
    await tabTo(page, code);
    await expect(code).toBeEditable();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.insertText(
      readFileSync("content/sorting/bubble-sort/exercises/finish-bubble-sort/solution.ts", "utf8"),
    );
    await page.keyboard.press("Escape");
    await tabTo(page, exercise.getByRole("button", { name: "Check", exact: true }));
    await page.keyboard.press("Enter");
    await expect(exercise.locator(".exercise-panel")).toContainText("Every check passes.");
    await tabTo(page, page.getByRole("link", { name: "Skip to the text" }), "Shift+Tab");
  });

  test("the focus outlasts the button that had it", async ({ page }) => {
    await page.goto("fixtures/exercises/");
    const exercise = page.locator("#exercise-finish-bubble-sort");
    await exercise.getByRole("textbox", { name: "Your code" }).fill("while (true) {}");
    await page.keyboard.press("Control+Enter");
    await exercise.getByRole("button", { name: "Stop" }).press("Enter");
    await expect(exercise.getByRole("button", { name: "Stop" })).toHaveCount(0);
    await expect(exercise.locator(":focus")).toHaveCount(1);

    await page.goto("playground/");
    await page.getByRole("button", { name: "Notebooks" }).press("Enter");
    await page.getByRole("button", { name: "New notebook" }).press("Enter");
    await expect(page.getByRole("button", { name: "Notebooks" })).toBeFocused();
  });
});

test("a step is announced, and play is quiet until it is paused", async ({ page }) => {
  const cell = await openCell(page, STEPPERS, "sort");
  const told = cell.root.locator(".player-told");
  await cell.button("Step forward").press("Enter");
  await expect(told).toHaveAttribute("aria-live", "polite");
  await cell.button("Play").press("Enter");
  await expect(told).toHaveAttribute("aria-live", "off");
  await expect(cell.slider).toHaveAttribute("aria-valuetext", "playing");
  await cell.button("Pause").press("Enter");
  await expect(told).toHaveAttribute("aria-live", "polite");
});

test("with reduced motion nothing slides, stepping or playing", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const cell = await openCell(page, STEPPERS, "sort");
  await cell.root.evaluate((root) =>
    root.addEventListener("transitionrun", () => root.setAttribute("data-slid", "")),
  );
  await cell.slider.fill("5");
  await cell.button("Step forward").click();
  await cell.button("Play").click();
  await expect(cell.picture).toHaveAccessibleName(/^a: 2, 5/);
  await expect(cell.root).not.toHaveAttribute("data-slid");
});

test("the current line stays in view when zooming wraps the code afresh", async ({ page }) => {
  const cell = await openCell(page, STEPPERS, "sort");
  await cell.root.getByText("swapped = true").click();
  await expect(cell.currentLine).toContainText("swapped = true");
  await page.setViewportSize({ width: 320, height: 800 });
  await cell.root.locator(".player-code").scrollIntoViewIfNeeded();
  await expect(cell.currentLine).toBeInViewport({ ratio: 0.9 });
});

test("in forced colours pictures, editor and search take the reader's palette", async ({
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  const cell = await openCell(page, STEPPERS, "sort");
  const [canvas, text, highlight] = await page.evaluate(() =>
    ["Canvas", "CanvasText", "Highlight"].map((colour) => {
      const probe = document.body.appendChild(document.createElement("i"));
      probe.style.color = colour;
      return getComputedStyle(probe).color;
    }),
  );
  await cell.root.getByText("if (a[i] > a[i + 1])").click();
  const bar = (tone: string) => cell.root.locator(`[data-tone=${tone}] .item-bar`).first();
  await expect(bar("compared")).toHaveCSS("background-color", highlight);
  await expect(bar("plain")).toHaveCSS("background-color", canvas);
  await expect(cell.currentLine).toHaveCSS("outline-color", highlight);

  await cell.button("Edit").click();
  await expect(cell.root.locator(".monaco-editor")).toHaveCSS("background-color", canvas);

  await page.getByRole("button", { name: "Search" }).click();
  await page.keyboard.type("swap");
  await expect(page.locator("dialog mark").first()).toHaveCSS("color", text);

  await page.goto("fixtures/memory/");
  await expect(page.locator(".memory-diagram").first()).toHaveCSS("fill", text);
});

test.describe("on a phone, in the dark", () => {
  test.use({ hasTouch: true, colorScheme: "dark", viewport: { width: 320, height: 640 } });

  test("an open menu fits, and no field is small enough to zoom the page", async ({ page }) => {
    const cell = await openCell(page, STEPPERS, "sort");
    await cell.button("More").click();
    await cell.button("Debugging tools").click();
    await cell.button("More").click();
    await expect(cell.root.locator(".player-menu")).toBeInViewport({ ratio: 1 });
    await expectNoSidewaysScroll(page);
    await expectAccessible(page, "#cell-sort");
    for (const field of await cell.root.locator(".field, .select").all()) {
      await expect(field).toHaveCSS("font-size", "16px");
    }
  });
});

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("a lesson says so, and offers no player's controls", async ({ page }) => {
    await page.goto(STEPPERS);
    await expect(page.locator("noscript .notice")).toBeVisible();
    await expect(page.locator("#cell-sort .player-controls")).toBeHidden();
    await expect(page.locator("#cell-sort .player-sentence")).toBeVisible();
  });
});
