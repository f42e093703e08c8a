import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";
import { openCell } from "./player.ts";

const LESSON = "sorting/bubble-sort/";
const MISS = "[1, 2, 3, 4]";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test("a missed prediction is kept, named on Progress, and asked again in C++ with no compiler", async ({
  page,
  context,
}) => {
  const compiler: string[] = [];
  context.on("request", (request) => {
    if (request.url().includes("_astro/compiler/")) compiler.push(request.url());
  });
  await page.setViewportSize({ width: 320, height: 640 });
  const cell = await openCell(page, `${LESSON}?language=cpp`, "one-pass");
  const choices = cell.root.locator(".predict-choice");
  await choices.filter({ hasText: MISS }).click();
  await page.reload();
  await expect(choices.filter({ hasText: MISS })).toHaveAttribute("data-verdict", "wrong");
  await cell.button("Try again").click();
  await expect(choices.first()).toBeFocused();
  await choices.filter({ hasText: MISS }).click();
  await expect(cell.root).toContainText("Your first answer was wrong.");

  await page.goto("progress/");
  const topic = page.locator("#weak-topics li");
  await expect(topic).toHaveText(/A pass of bubble sort in .*Missed last time/);
  await expect(topic.getByRole("link")).toHaveAttribute("href", /bubble-sort\/#cell-one-pass$/);
  await page.getByRole("link", { name: "Take a review quiz" }).click();
  const picked = page.getByRole("checkbox", { checked: true });
  await expect(picked).toHaveCount(1);
  await expect(picked).toHaveAccessibleName("Sorting 1 to ask again");
  await button(page, "Start the quiz").press("Enter");

  const heading = page.getByRole("heading", { name: /^Question \d+ of/ });
  const length = Number(/of (\d+)/.exec(await heading.innerText())?.[1]);
  const offered = page.locator(".predict-choice");
  let [right, broughtBack] = [0, 0];
  for (let number = 1; number <= length; number++) {
    await expect(heading).toHaveText(`Question ${number} of ${length}`);
    await expect(heading).toBeFocused();
    await offered.first().waitFor();
    await expect(page.locator("[data-verdict], .predict-run")).toHaveCount(0);
    broughtBack += await page.getByText("You missed this one").count();
    await offered.first().press("Enter");
    await expect(page.getByRole("slider", { name: "Step" })).toHaveValue(/^[1-9]/);
    right += Number((await offered.first().getAttribute("data-verdict")) === "right");
    if (number === 1) {
      const texts = await offered.allTextContents();
      await page.reload();
      await expect(offered).toHaveText(texts);
      await expect(page.locator(".player-code")).toContainText("int a[]");
      await expectAccessible(page);
    }
    await expectNoSidewaysScroll(page);
    await button(page, number < length ? "Next question" : "Finish").press("Enter");
  }
  expect(broughtBack).toBe(1);
  await expect(page.getByText(`You got ${right} of ${length} right.`)).toBeVisible();
  await expectAccessible(page);
  expect(compiler).toEqual([]);
});

test("a missed plain question comes back, and counts once it is checked", async ({ page }) => {
  const cell = await openCell(page, "searching/binary-search/", "which-arrays");
  await cell.root.getByRole("checkbox").nth(1).click();
  await cell.button("Check").click();

  await page.goto("review/?chapter=searching");
  await button(page, "Start the quiz").click();
  const heading = page.getByRole("heading", { name: /^Question \d+ of/ });
  for (let number = 1; ; number++) {
    await expect(heading).toContainText(`Question ${number} of`);
    if (await page.getByText("You missed this one in").isVisible()) break;
    await button(page, "Skip").click();
  }
  const ticks = page.getByRole("group", { name: "Choices" }).getByRole("checkbox");
  await expect(ticks.nth(1)).not.toBeChecked();
  await ticks.first().click();
  await ticks.last().click();
  await button(page, "Check").click();
  await expectAccessible(page);
  await button(page, "End the quiz").click();
  await expect(page.getByText("You got 1 of 1 right.")).toBeVisible();
  await page.getByRole("link", { name: "See your weak topics" }).click();
  await expect(page.locator("#weak-topics li")).toHaveText(/The array must be sorted.*Due again/);
});

test("a paper quiz comes again from its address, with its key on a page of its own", async ({
  page,
}) => {
  await page.goto("quiz/");
  await page.getByRole("combobox", { name: "Questions" }).selectOption("4");
  await button(page, "Make a new quiz").click();
  const [sheet, key] = [page.locator(".paper-sheet"), page.locator(".paper-key")];
  await expect(sheet.locator("> ol > li")).toHaveCount(4);
  await expect(page).toHaveURL(/seed=\w+.*questions=4.*language=typescript/);
  const texts = [await sheet.textContent(), await key.textContent()];
  await page.reload();
  expect([await sheet.textContent(), await key.textContent()]).toEqual(texts);
  await expectAccessible(page);
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);

  await page.emulateMedia({ media: "print" });
  await expect(key).toHaveCSS("break-before", "page");
  await expect(button(page, "Print")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await page.getByRole("checkbox", { name: "Include the key" }).uncheck();
  await expect(key).toHaveCount(0);
  await expect(page).toHaveURL(/key=no/);
  expect(await sheet.textContent()).toBe(texts[0]);
});
