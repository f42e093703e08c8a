import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, HYDRATING, test } from "./fixtures.ts";

const LESSON = "searching/linear-search/";

const choice = (page: Page, name: string) =>
  page.getByRole("group", { name: "Language of the book" }).getByRole("button", { name });

function requestsOf(page: Page): string[] {
  const paths: string[] = [];
  page.context().on("request", (request) => paths.push(new URL(request.url()).pathname));
  return paths;
}

test("the switch changes the whole page in place, and every tab, and is remembered", async ({
  page,
  context,
}) => {
  await page.goto("fixtures/languages/");
  const main = page.getByRole("main");
  const says = (text: string) => expect(main).toContainText(text, { useInnerText: true });
  await says("Half of 7 is 3.5, by a division of numbers.");
  await expect(main.locator(".remember").getByRole("listitem")).toHaveCount(1);
  await expect(page.locator(HYDRATING)).toHaveCount(0);
  await expect(page.locator("[data-only=cpp] astro-island:not([ssr])")).toHaveCount(0);
  const other = await context.newPage();
  await other.goto(LESSON);

  const question = page.getByRole("heading", { name: "A question" });
  await question.evaluate((heading) => scrollBy(0, heading.getBoundingClientRect().top - 170));
  const before = await question.boundingBox();
  await choice(page, "C++").press("Enter");
  await says("Half of 7 is 3, by a division of ints.");
  expect((await question.boundingBox())?.y).toBeCloseTo(before?.y ?? NaN, -0.5);
  await expect(page).toHaveTitle(/^Two languages, in C\+\+/);
  await expect(page.locator("#dividing")).toBeVisible();
  await expect(page.locator("#cell-half")).toContainText("cout");
  await says("This one is in TypeScript only.");
  await page.locator("#cell-guess").getByRole("button", { name: "3", exact: true }).click();
  await says("Yes, that is what happens.");
  await expect(page.locator("#cell-guess .predict-choice")).toHaveCount(3);
  await expectAccessible(page);
  await expect(other.locator("#cell-find")).toContainText("int linearSearch");

  await page.reload();
  await expect(choice(page, "C++")).toHaveAttribute("aria-pressed", "true");
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);
});

test("a C++ reader steps, changes the input and runs a cell with no compiler", async ({ page }) => {
  const paths = requestsOf(page);
  await page.goto(`${LESSON}?language=cpp#cell-find`);
  const cell = page.locator("#cell-find");
  await expect(cell).toContainText("int linearSearch");
  await expect(cell).toBeInViewport();
  await page.getByRole("link", { name: "the moment that it has an answer" }).click();
  await expect(cell.locator(".player-narration")).toContainText("21");

  const [values, target] = ["Input", "Target"].map((name) =>
    cell.getByLabel(name, { exact: true }),
  );
  await values.fill("1, 2.5");
  await values.press("Enter");
  await expect(cell).toContainText("holds only whole numbers, and not 2.5");
  await values.fill("77, 21");
  await values.press("Enter");
  await expect(cell.locator(".player-picture")).toContainText("77");
  await target.fill("1000000000000");
  await target.press("Enter");
  await expect(cell).toContainText("to 2147483647, and not 1000000000000");

  // The link's language lasts for the tab, and is not saved as the reader's own.
  await page.goto("fixtures/languages/");
  await page.locator("#cell-half").getByRole("button", { name: "Run" }).click();
  await expect(page.locator("#cell-half .console")).toContainText("3");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("language");
  expect(paths.filter((path) => path.includes("/compiled/"))).toHaveLength(2);
  expect(paths.filter((path) => /\/compiler\/|\.wasm$/.test(path))).toEqual([]);
});

test("edited C++ is compiled, and each language keeps its own draft", async ({ page }) => {
  test.slow();
  const paths = requestsOf(page);
  await page.goto("fixtures/languages/?language=cpp");
  const cell = page.locator("#cell-half");
  await cell.locator("textarea").fill("int main() { return oops; }");
  await cell.getByRole("button", { name: "Run" }).click();
  await expect(cell.locator(".cell-status")).toContainText("oops", { timeout: 60_000 });
  await expect(cell).not.toContainText("looks like C++");
  expect(paths.some((path) => path.includes("/compiler/"))).toBe(true);

  await choice(page, "TypeScript").click();
  await page.reload();
  await expect(cell).toContainText("console.log");
  await choice(page, "C++").click();
  await expect(cell).toContainText("oops");
});

test("an embed shows the language that its address names, and its code carries it", async ({
  page,
}) => {
  await page.addInitScript(() => localStorage.setItem("stepbook-instructor", "on"));
  await page.goto("embed/searching-linear-search-find/?language=cpp");
  const cell = page.locator("#cell-find");
  await expect(cell).toContainText("int linearSearch");
  await expect(page.locator("[data-cell]:visible")).toHaveCount(1);
  await expect(page.getByRole("link", { name: "Linear search" })).toHaveAttribute(
    "href",
    /linear-search\/\?language=cpp#cell-find$/,
  );
  await cell.getByRole("button", { name: /More/ }).click();
  await page.getByText("Copy embed code").locator("visible=true").click();
  await expect(page.getByLabel("Embed code")).toHaveValue(/-find\/\?language=cpp"/);
});

test("search finds the other language's text, and opens it", async ({ page }) => {
  await page.goto(LESSON);
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("searchbox").fill('"turns this slip into a compiler error"');
  await page.getByRole("link", { name: /Linear search.*in C\+\+/ }).click();
  await expect(page.getByRole("main").getByText("turns this slip")).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a lesson is in the book's starting language, with no switch", async ({ page }) => {
    await page.goto(LESSON);
    await expect(page.locator("#cell-find")).toBeVisible();
    await expect(page.getByText("turns this slip")).toBeHidden();
    await expect(choice(page, "C++")).toHaveCount(0);
  });
});
