import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";
import { BASE } from "./site.ts";

test.beforeEach(({ page }) => page.goto("fixtures/prose/"));

test("Markdown keeps its text exactly, and its links take the base path", async ({ page }) => {
  await expect(page.locator(".prose p").first()).toContainText(
    "to a lesson, to its own table, and",
  );
  await expect(page.getByRole("link", { name: "a lesson" })).toHaveAttribute(
    "href",
    `${BASE}sorting/bubble-sort/`,
  );
  await expect(page.locator(".fenced").first()).toHaveText(
    'if (a < b && c > d) print("<img onerror=alert(1)> &amp;");',
  );
  await page.getByRole("link", { name: "Link to “A table”" }).press("Enter");
  await expect(page).toHaveURL(/#a-table$/);

  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("a folded section opens for a link, a cue and the printer", async ({ page }) => {
  const heading = page.getByRole("heading", { name: "A folded heading" });
  const summary = page.getByText("Going further: a search");
  await expect(heading).toBeHidden();
  await page.emulateMedia({ media: "print" });
  expect(await page.locator("#a-folded-heading").evaluate((it) => it.checkVisibility())).toBe(true);
  await page.emulateMedia({ media: "screen" });

  await page.getByRole("link", { name: "the folded heading" }).click();
  await expect(heading).toBeInViewport();
  await summary.press("Enter");
  await expect(heading).toBeHidden();

  await page.getByRole("link", { name: "the folded run end" }).click();
  await expect(page.locator("#cell-folded .player")).toBeFocused();
  await expect(page.locator("#cell-folded .player")).toBeInViewport();

  await page.goto("about:blank");
  await page.goto("fixtures/prose/?language=cpp#cell-folded");
  await expect(page.locator("#cell-folded .player")).toBeInViewport();
});

test("facts from runs stand in their sentence", async ({ page }) => {
  await expect(page.locator("p:has(.fact)")).toHaveText(
    "Sorting [1, 2, 3] took 3 comparisons. The program prints 12, and the call returns 2.",
  );
});

test("a lesson that names no languages has tabs, which open at the reader's", async ({ page }) => {
  const panels = page.getByRole("tabpanel");
  await expect(panels).toContainText(["function total", "console.log"]);
  await expect(page.getByRole("main")).not.toContainText("#region");

  const tab = page.getByRole("tab", { name: "C++" }).last();
  await page.evaluate(() => localStorage.setItem("stepbook-language", "cpp"));
  await page.reload();
  await expect(panels).toContainText(["int total", "std::cout"]);
  await expect(tab).toHaveAttribute("aria-selected", "true");
  await tab.press("ArrowLeft");
  await expect(page.getByRole("tab", { name: "TypeScript" }).last()).toBeFocused();
  await expect(panels).toContainText(["int total", "console.log"]);
});

test("a listing copies its lines", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("tab", { name: "C++" }).last().click();
  await page.getByRole("button", { name: "Copy the code" }).last().click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe('int values[] = {3, 4, 5};\nstd::cout << total(values, 3) << "\\n";');
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a listing shows both languages, and the contents open", async ({ page }) => {
    await expect(page.getByRole("group", { name: "total.ts" }).first()).toBeVisible();
    await expect(page.getByRole("group", { name: "total.cpp" }).first()).toBeVisible();
    await expect(page.getByRole("tab")).toHaveCount(0);
    await page.getByRole("button", { name: "Contents", exact: true }).click();
    await expect(page.getByRole("navigation", { name: "Contents" })).toBeVisible();
  });
});

test("a listing that is about its C++ opens there", async ({ page }) => {
  await page.goto("fixtures/twins/");
  const listing = page.locator(".listing-pair");
  await expect(listing.getByRole("tabpanel")).toContainText("int total");
  await expect(listing.getByRole("tab", { selected: true })).toHaveText("C++");
  await listing.getByRole("tab", { name: "TypeScript" }).click();
  await expect(listing.getByRole("tabpanel")).toContainText("function ");
});
