import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";
import { button, choose } from "./notebook.ts";

const LESSON = "fixtures/lecture/";
const shown = (page: Page) => page.locator(".presented");
const position = (page: Page) => page.locator(".lecture-position");

async function present(page: Page): Promise<void> {
  await button(page, "Present this lesson").click();
  await expect(position(page)).toBeVisible();
}

/** Runs in the page, once the last key has been acted on. */
async function onScreen() {
  do await new Promise((done) => setTimeout(done, 30));
  while (document.querySelector(".presented :is(astro-island[ssr], .cell-waiting)"));
  const slide = document.querySelector<HTMLElement>(".presented")!;
  const [at, of] = document.querySelector(".lecture-position")!.textContent.split("/").map(Number);
  const overflow = Math.max(slide.scrollHeight - innerHeight, slide.scrollWidth - innerWidth);
  return { at, of, overflow, text: slide.innerText, cell: slide.closest("[data-cell]")?.id };
}

async function clickThrough(page: Page, key: string, isDone: (at: number, of: number) => boolean) {
  const seen = [await page.evaluate(onScreen)];
  while (!isDone(seen.at(-1)!.at, seen[0].of)) {
    expect(seen.length, "clicks").toBeLessThan(150);
    await page.keyboard.press(key);
    seen.push(await page.evaluate(onScreen));
  }
  return seen;
}

test("two keys go through a whole lesson and back, and save nothing", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto(LESSON);
  await present(page);
  const seen = await clickThrough(page, "ArrowRight", (at, of) => at === of);
  const inOrder = [
    "A lecture",
    "costs \\$5, or 6 with tax, which is \\$6.\na.length begins",
    "The seventh ends it",
    "Merge 7",
    "How many comparisons",
    "Yes, that is what happens",
    "Pass 3",
    "Which are stable",
    "Yes, that is right",
    "Run",
    "PRACTICE",
    "EXERCISE",
    "A folded aside",
    "linearSearch",
    "Worst case",
    "Two keys are enough",
  ];
  const all = seen.map(({ text }) => text).join("\n");
  expect(all).toMatch(new RegExp(inOrder.join("[^]*")));
  expect(all).not.toMatch(/good morning|aloud/);
  expect(seen.find(({ text }) => text.includes("The first"))?.text).not.toContain("The seventh");
  expect(seen.filter(({ cell }) => cell === "cell-sort").length).toBeLessThanOrEqual(9);
  expect(seen.filter(({ overflow }) => overflow > 0)).toEqual([]);
  await expectAccessible(page);

  const back = await clickThrough(page, "PageUp", (at) => at === 1);
  expect(back.findLast(({ cell }) => cell === "cell-count")?.text).not.toContain("Yes");
  await expect(page.locator("#cell-sort .player-slider")).toHaveValue("0");
  await page.keyboard.press("Escape");
  await expect(page.locator("[inert], .presented")).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("prediction");
});

for (const [language, own, other] of [
  ["typescript", "function mergeSort", "void mergeSort"],
  ["cpp", "void mergeSort", "function mergeSort"],
]) {
  test(`a lesson of the book is presented in ${language} alone, and fits`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize({ width: 1024, height: 768 });
    await page.goto(`sorting/merge-sort/?language=${language}`);
    await present(page);
    const seen = await clickThrough(page, "PageDown", (at, of) => at === of);
    const all = seen.map(({ text }) => text).join("\n");
    expect(all).toContain(own);
    expect(all).not.toContain(other);
    expect(all.includes("stable_sort")).toBe(language === "cpp");
    expect(all).toContain("Yes, that is what happens");
    expect(seen.filter(({ overflow }) => overflow > 0)).toEqual([]);
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("prediction");
  });
}

test("a presented cell leads on into its lesson, and leaving goes to that place", async ({
  page,
}) => {
  await page.goto(LESSON);
  const predict = page.locator("#cell-count");
  await predict.locator(".predict-choice").first().click();
  await choose(page.locator("#cell-sort"), "Present");
  await shown(page).getByRole("slider", { name: "Step" }).press("End");
  await page.keyboard.press("PageDown");
  await expect(predict).toHaveClass("presented");
  await expect(predict).not.toContainText("Not quite");
  await page.keyboard.press("PageDown");
  await expect(predict.locator(".predict-reply math")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(predict).toContainText("Not quite");
  await expect(predict).toBeInViewport({ ratio: 1 });
  await expect(predict).toBeFocused();
});

test("Escape closes a menu, a dialog or the editor's suggestions, and only that", async ({
  page,
}) => {
  await page.goto(LESSON);
  const cell = page.locator("#cell-greet");
  await choose(cell, "Present the lesson from here");
  await expect(cell.locator(".presented")).toBeVisible();
  const closes = async (selector: string): Promise<void> => {
    await expect(page.locator(selector)).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.locator(selector)).toHaveCount(0);
    await expect(cell.locator(".presented")).toBeVisible();
  };
  await button(cell, "More").click();
  await closes(":popover-open");
  await choose(cell, "Share");
  await closes("dialog[open]");
  await button(cell, "Edit").click();
  await expect(cell.locator(".monaco-editor.focused")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("\nMath.");
  // Its warning shows that the language service, which makes the suggestions, has loaded.
  await expect(cell.getByText("Identifier expected")).toBeVisible({ timeout: 60_000 });
  await page.keyboard.press("Control+Space");
  await closes(".suggest-widget.visible");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await expect(shown(page)).toHaveCount(0);
});

test("notes are in the speaker's window alone, whose keys move the slides", async ({ page }) => {
  await page.goto(LESSON);
  await expect(page.getByText("good morning")).toHaveCount(0);
  await present(page);
  const opened = page.waitForEvent("popup");
  await button(page, "Speaker’s window").click();
  const speaker = await opened;
  const notes = speaker.getByRole("region", { name: "Notes" });
  await expect(notes).toContainText("Say good morning.");
  await expect(speaker.getByRole("region", { name: "Next" })).toContainText("The first sentence");
  await speaker.getByRole("combobox", { name: "Section" }).selectOption("A run");
  await speaker.keyboard.press("PageDown");
  await expect(notes).toContainText("Count the merges aloud");
  await speaker.keyboard.press("ArrowRight");
  await expect(shown(page).locator(".milestones-name")).toHaveText("Merge 1");
  await expect(speaker.getByRole("region", { name: "Next" })).toContainText("How many comparisons");
  await expectAccessible(speaker);
  await page.keyboard.press("Escape");
  await expect.poll(() => speaker.isClosed()).toBe(true);
});

test("a lesson's notes cannot be found by search", async ({ page }) => {
  await page.goto("sorting/merge-sort/");
  expect(await page.content()).toContain("volunteers");
  await page.keyboard.press("Control+k");
  await page.keyboard.type("volunteers");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Nothing matches");
});

test("maths is MathML, and a wide formula scrolls on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(LESSON);
  const wide = page.getByRole("group", { name: "Formula" }).first();
  await expect(wide.locator("math[display=block] munderover")).toBeVisible();
  expect(await wide.evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBeGreaterThan(0);
  await expectNoSidewaysScroll(page);
  await expect(page.locator("#cell-count .predict-choice mfrac")).toBeVisible();

  await page.goto("dynamic-arrays/cost-of-growth/");
  await expect(page.locator("#exercise-thrifty-growth math mfrac")).toBeVisible();
});
