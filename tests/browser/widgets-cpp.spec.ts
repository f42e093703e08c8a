import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";

/** The first compile includes the browser's own compiling of Clang. */
const COMPILING = { timeout: 60_000 };

const group = (page: Page, name: string): Locator => page.getByRole("group", { name, exact: true });
const button = (within: Locator | Page, name: string): Locator =>
  within.getByRole("button", { name, exact: true });

// A touch screen keeps the plain editor, which is quicker to load and to fill.
test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 800 } });

test("every widget serves a C++ reader without the compiler", async ({ page, context }) => {
  test.slow();
  const compiler: string[] = [];
  context.on("request", (request) => {
    if (request.url().includes("_astro/compiler/")) compiler.push(request.url());
  });
  const open = (path: string) => page.goto(`${path}/?language=cpp`);

  await test.step("the dynamic array", async () => {
    await open("dynamic-arrays/growing-an-array");
    const cell = page.getByRole("region", { name: "A dynamic array with every operation" });
    await button(cell, "insert").click();
    await expect(cell.getByRole("status").first()).toContainText("array.insert(0, 51) moved 5");
    await button(cell, "delete").click();
    await expect(cell.getByRole("img")).toHaveAccessibleName("A freed block of length 8.");
    await button(cell, "Step through the code").click();
    await expect(cell).toContainText("void onDispose(Array* array)");
    await expectNoSidewaysScroll(page);
  });

  await test.step("a growth rule", async () => {
    await open("dynamic-arrays/cost-of-growth");
    const cell = page.getByRole("region", { name: "The cost of growth" });
    await button(cell, "Your rule").click();
    await expect(cell.getByRole("textbox", { name: "Your rule" })).toHaveValue(/^int grow/);
    await button(cell, "Measure").click();
    await expect(cell).toContainText("Measured 5 rules.");
  });

  await test.step("practice", async () => {
    await open("searching/binary-search");
    const cell = page.getByRole("region", { name: /^Practice:/ });
    await button(cell, "Start").click();
    await button(cell, "Show me").waitFor();
    while (await button(cell, "Show me").isVisible()) await button(cell, "Show me").click();
    await button(cell, "Step through it").click();
    await expect(cell).toContainText("int binarySearch(const int a[]");
  });

  await test.step("the primes", async () => {
    await open("projects/primes");
    const game = group(page, "Primes from a word");
    await button(game, "Step through it").click();
    await expect(game).toContainText("vector<int> sieve(");
  });

  await test.step("the lab", async () => {
    await open("lab");
    const own = group(page, "Your own sort");
    await expect(own.getByRole("textbox", { name: "Your sort" })).toHaveValue(/void sort\(int a/);
    await button(own, "Test my sort").click();
    await expect(own).toContainText("It has joined the other sorts", { timeout: 60_000 });
    // The race is longer once the new sort has been run.
    await expect(group(page, "Race")).toHaveAttribute("aria-busy", "false");
    await group(page, "Race").getByRole("slider", { name: "Step" }).press("End");
    await expect(page.getByRole("img", { name: /, sorted$/ })).toHaveCount(6);
  });
  expect(compiler).toEqual([]);
});

test("the lab breaks a student's C++ sort, steps it, and keeps it apart", async ({ page }) => {
  test.slow();
  await page.goto("lab/?language=cpp");
  const own = group(page, "Your own sort");
  const editor = own.getByRole("textbox", { name: "Your sort" });
  await editor.click();
  await editor.fill(`#include <utility>
template <typename T>
void bubbleSort(T a[], int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n - i; j++)
      if (a[j] > a[j + 1]) std::swap(a[j], a[j + 1]);
}`);
  await button(own, "Test my sort").click();
  await expect(own).toContainText("break it is [1]. Line 6:", COMPILING);
  await expect(own).toContainText("Called as bubbleSort(a, n)");
  await button(own, "Step through it").click();
  await expect(own.getByRole("slider", { name: "Step" })).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.goto("lab/?language=typescript");
  await expect(editor).toHaveValue(/function sort/);
  await page.goto("lab/?language=cpp");
  await expect(editor).toHaveValue(/bubbleSort/);
});
