import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";

const LESSON = "sorting/quicksort/";

const termOf = (page: Page, id: string) => page.locator(`a.term[href$="#${id}"]:visible`);
const definitionOf = (page: Page) => page.locator(".definition:visible");

test("a term shows its definition on focus, and Enter opens the glossary at it", async ({
  page,
}) => {
  await page.goto(LESSON);
  const term = termOf(page, "pivot");
  await expect(term).toHaveAccessibleDescription(/value that a partition compares/);
  await term.focus();
  await expect(definitionOf(page)).toContainText("value that a partition compares");
  await expectAccessible(page, ".definition:popover-open");
  await page.keyboard.press("Escape");
  await expect(definitionOf(page)).toHaveCount(0);

  await term.press("Enter");
  await expect(page).toHaveURL("glossary/#pivot");
  await expect(page.locator("#pivot")).toBeInViewport();
  await page.locator("#pivot").getByRole("link", { name: "Quicksort" }).click();
  await expect(page).toHaveURL(LESSON);
});

test.describe("on a small phone", () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 640 } });

  test("a tap shows the whole definition, and a tap elsewhere hides it", async ({ page }) => {
    await page.goto(LESSON);
    await termOf(page, "pivot").tap();
    await expect(definitionOf(page)).toBeInViewport({ ratio: 1 });
    await expect(page).toHaveURL(LESSON);
    await expectNoSidewaysScroll(page);
    await page.getByRole("heading", { level: 1 }).tap();
    await expect(definitionOf(page)).toHaveCount(0);
  });
});

test("a link to a term shows the reader's own language's definition", async ({ page }) => {
  await page.goto("glossary/?language=cpp#reference");
  await expect(page.locator("#reference")).toContainText("Another name for a variable");
  await expect(page.locator("#reference")).toBeInViewport();
  await expect(page.locator("#nan")).toBeHidden();

  await page.goto("glossary/?language=typescript#reference");
  await expect(page.locator("#reference")).toContainText("in place of an array or an object");
  await expect(page.locator("#reference")).toBeInViewport();
  await expect(page.locator("#segmentation-fault")).toContainText("In C++.");
});

test("the contents lead to the glossary and to each summary", async ({ page }) => {
  await page.goto("fixtures/prose/");
  for (const name of ["Glossary", "Summary: Sorting"]) {
    await page.getByRole("button", { name: "Contents", exact: true }).click();
    await page.getByRole("navigation", { name: "Contents" }).getByRole("link", { name }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  }
});

test("a term is plain text on paper and on a slide", async ({ page }) => {
  await page.goto(LESSON);
  const term = termOf(page, "pivot");
  await term.focus();
  await page.emulateMedia({ media: "print" });
  await expect(term).toHaveCSS("text-decoration-line", "none");
  await expect(definitionOf(page)).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });

  await term.evaluate((link) => link.closest("p, li")?.scrollIntoView({ behavior: "instant" }));
  // Playwright's click would scroll to the top first, as the header is within the scroll padding.
  await page.getByRole("button", { name: "Present this lesson" }).dispatchEvent("click");
  await expect(page.locator(".slide")).toContainText("pivot");
  await expect(page.locator(".slide a.term")).toHaveCount(0);
  await expect(definitionOf(page)).toHaveCount(0);
});
