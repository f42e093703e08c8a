import { expect, expectAccessible, test } from "./fixtures.ts";

test("search finds a lesson by keyboard alone", async ({ page }) => {
  await page.goto("fixtures/prose/");
  await page.keyboard.press("Control+k");
  await page.keyboard.type("bubble sort");
  const dialog = page.getByRole("dialog", { name: "Search" });
  const first = dialog.getByRole("link").first();
  await expect(first.locator("strong")).toHaveText("Bubble sort");
  await expect(dialog.locator("mark", { hasText: /sort/i }).first()).toBeVisible();
  await expectAccessible(page, "#search-dialog");
  await page.keyboard.press("ArrowDown");
  await expect(first).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("sorting/bubble-sort/");
});

test("Enter straight after typing opens the best match for all that was typed", async ({
  page,
}) => {
  await page.goto("fixtures/prose/");
  await page.keyboard.press("Control+k");
  await page.keyboard.type("bubble sort\n");
  await expect(page).toHaveURL("sorting/bubble-sort/");
});

test("a search with no match says so, as text, and Escape closes it", async ({ page }) => {
  await page.goto("fixtures/prose/");
  const opener = page.getByRole("button", { name: "Search", exact: true });
  const dialog = page.getByRole("dialog", { name: "Search" });
  await opener.click();
  await dialog.getByRole("searchbox").fill('"<zq>zzqx"');
  await expect(dialog.getByRole("status")).toHaveText('Nothing matches “"<zq>zzqx"”.');
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  await expect(opener).toBeFocused();
});

test.describe("with a connection that drops", () => {
  test.use({ expectedErrors: /pagefind\.js/ });

  test("search says so, and works once it is back", async ({ page }) => {
    await page.route("**/pagefind.js", (route) => route.abort(), { times: 1 });
    await page.goto("fixtures/prose/");
    await page.getByRole("button", { name: "Search", exact: true }).click();
    const dialog = page.getByRole("dialog", { name: "Search" });
    await dialog.getByRole("searchbox").fill("bubbl");
    await expect(dialog.getByRole("status")).toContainText("could not be loaded");
    await dialog.getByRole("searchbox").fill("bubble");
    await expect(dialog.getByRole("link").first()).toBeVisible();
  });
});
