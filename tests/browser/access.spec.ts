import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { findViolations } from "./axe.ts";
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
  const controls = focused.closest(".player")?.querySelector(".player-controls");
  const isAboveControls =
    controls?.compareDocumentPosition(focused) === Node.DOCUMENT_POSITION_PRECEDING;
  const floor = isAboveControls ? controls.getBoundingClientRect().top : innerHeight;
  if (bottom <= ceiling || top >= Math.min(floor, innerHeight)) {
    return `out of sight: ${focused.outerHTML}`;
  }
  return undefined;
}

async function tabTo(page: Page, target: Locator, key = "Tab"): Promise<void> {
  for (let presses = 0; presses < 80; presses++) {
    await page.keyboard.press(key);
    expect(await page.evaluate(focusFault)).toBeUndefined();
    if (await target.evaluate((it) => it === document.activeElement)) return;
  }
  throw new Error(`${key} never reaches ${target}`);
}

test.describe("by keyboard alone, at 200% zoom", () => {
  test.use({ viewport: { width: 640, height: 500 } });

  test("a lesson is finished, with the focus always in sight", async ({ page }) => {
    await page.goto("start/how-to-use/");
    const button = (root: Locator, name: string) => root.getByRole("button", { name, exact: true });
    const press = async (target: Locator, key = "Enter"): Promise<void> => {
      await tabTo(page, target);
      await page.keyboard.press(key);
    };
    const skip = page.getByRole("link", { name: "Skip to the text" });
    await press(skip);

    const stepper = page.locator("#cell-warmer");
    const slider = stepper.getByRole("slider", { name: "Step" });
    await press(button(stepper, "Step forward"));
    await expect(slider).toHaveValue("1");
    await page.keyboard.press("End");
    await expect(stepper).toContainText("The run is over.");

    const predict = async (id: string, choice: string): Promise<void> => {
      await press(button(page.locator(id), choice));
      await expect(page.locator(id)).toContainText("Yes, that is what happens.");
    };
    await predict("#cell-steady", "1");
    const greeting = page.locator("#cell-greeting");
    await press(button(greeting, "Run"));
    await expect(greeting.getByLabel("Program input")).toBeFocused();
    await page.keyboard.type("Ada\n");
    await expect(greeting.getByRole("log")).toContainText("Hello, Ada.");
    await predict("#cell-division", "3.5");

    const exercise = page.locator("#exercise-find-largest");
    const code = exercise.getByRole("textbox", { name: "Your code" });
    await tabTo(page, code);
    await expect(code).toBeEditable();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.insertText(
      readFileSync("content/start/how-to-use/exercises/find-largest/solution.ts", "utf8"),
    );
    await expect(exercise.locator(".monaco-editor :focus")).toHaveCount(1, { timeout: 60_000 });
    await page.keyboard.press("Tab");
    await expect(exercise.getByText("press Escape and then Tab")).toBeInViewport();
    await page.keyboard.press("Escape");
    await press(button(exercise, "Check"));
    await expect(exercise.locator(".exercise-panel")).toContainText("Every check passes.");
    const entry = page.locator("#site-contents [data-lesson='start/how-to-use']");
    await expect(entry.locator(".done-mark")).toHaveAttribute("title", "done");

    await tabTo(page, page.locator("a[rel=next]"));
    await tabTo(page, skip, "Shift+Tab");
  });
});

test.describe("by keyboard, with the plain editor", () => {
  // With touch the editor stays a textarea, which is quick.
  test.use({ hasTouch: true, viewport: { width: 640, height: 500 } });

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

test("the axe check finds small targets, and text that fails in one theme", async ({ page }) => {
  await page.goto("fixtures/prose/");
  const small = '<button style="width:12px;height:12px;padding:0" aria-label="Small"></button>';
  await page
    .locator("h1")
    .evaluate(
      (title, html) => title.insertAdjacentHTML("afterend", html),
      `<div id="faults">${small}${small}<p style="color:#333">Dark</p></div>`,
    );
  expect(await findViolations(page, "#faults")).toEqual([
    expect.stringMatching(/^target-size/),
    expect.stringMatching(/^target-size/),
    expect.stringMatching(/^In the other theme, color-contrast/),
  ]);
  await expect(page.locator("html")).not.toHaveAttribute("data-theme");
});

test("a step is announced, and play is quiet until it is paused", async ({ page }) => {
  const cell = await openCell(page, STEPPERS, "sort");
  const told = cell.root.locator(".player-told");
  // Every change, anywhere on the page, that a live region would have read out.
  const heard = await page.evaluateHandle(() => {
    const texts: string[] = [];
    new MutationObserver((changes) => {
      const regions = changes.map(({ target }) =>
        (target instanceof Element ? target : target.parentElement)?.closest(
          "[aria-live], [role=status], [role=alert], [role=log]",
        ),
      );
      for (const region of new Set(regions)) {
        if (region?.textContent && region.ariaLive !== "off") texts.push(region.textContent);
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return texts;
  });
  const news = () => heard.evaluate((texts) => texts.splice(0));

  await cell.slider.focus();
  await expect(told).toHaveAttribute("aria-live", "polite");
  await cell.button("Step forward").press("Enter");
  await expect(cell.sentence).toContainText("bubbleSort is called");
  expect(await news()).toEqual([await cell.sentence.textContent()]);
  await cell.button("Play").press("Enter");
  await expect(told).toHaveAttribute("aria-live", "off");
  await expect(cell.slider).toHaveAttribute("aria-valuetext", "playing");
  await expect.poll(async () => Number(await cell.slider.inputValue())).toBeGreaterThan(2);
  expect(await news()).toEqual([]);
  await cell.button("Pause").press("Enter");
  await expect(told).toHaveAttribute("aria-live", "polite");
  expect(await news()).toEqual([await cell.sentence.textContent()]);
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

test("the current line and the controls stay in view when the window is zoomed", async ({
  page,
}) => {
  const cell = await openCell(page, STEPPERS, "sort");
  await cell.root.getByText("swapped = true").click();
  await expect(cell.currentLine).toContainText("swapped = true");
  await page.setViewportSize({ width: 320, height: 800 });
  await cell.root.locator(".player-code").scrollIntoViewIfNeeded();
  await expect(cell.currentLine).toBeInViewport({ ratio: 0.9 });
  await expect(cell.button("Step forward")).toBeInViewport({ ratio: 1 });

  await page.setViewportSize({ width: 640, height: 360 });
  await cell.picture.evaluate((picture) => picture.scrollIntoView({ block: "center" }));
  for (const part of [cell.currentLine, cell.picture, cell.button("Step forward")]) {
    await expect(part).toBeInViewport({ ratio: 0.9 });
  }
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
    for (const tool of ["lab/", "progress/", "play/bird/"]) {
      await page.goto(tool);
      const notice = await page.locator("noscript .notice").boundingBox();
      const title = await page.locator("h1").boundingBox();
      expect(notice!.y, `the notice on ${tool}`).toBeGreaterThanOrEqual(title!.y + title!.height);
    }
  });
});
