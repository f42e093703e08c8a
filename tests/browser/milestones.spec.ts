import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";
import { openCell } from "./player.ts";

const PAGE = "sorting/bubble-sort/";

test("moves by pass with buttons, keys and the table, in one row on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 740 });
  const cell = await openCell(page, PAGE, "first-sort");
  const next = cell.button("Next pass");
  await next.click();
  const [box, play] = [await next.boundingBox(), await cell.button("Play").boundingBox()];
  expect(box?.y).toBe(play?.y);
  await expect(cell.sentence).toContainText("Pass 1 makes 5 comparisons, and carries 9");
  await page.keyboard.press("Shift+ArrowRight");
  await expect(cell.picture).toHaveAccessibleName(/^a: 2, 5, 3, 6, 7, 9/);
  expect(await next.boundingBox()).toEqual(box);
  await page.keyboard.press("ArrowLeft");
  await expect(cell.sentence).toContainText("The largest value left, 7, has reached index 4");

  await cell.button("Pass 2: table").click();
  await cell.root.getByRole("row", { name: "Pass 1 5 2 7 3 6 9" }).getByRole("cell").last().click();
  await expect(cell.picture).toHaveAccessibleName(/^a: 5, 2, 7, 3, 6, 9/);
  await expectAccessible(page, "#cell-first-sort");
  await expectNoSidewaysScroll(page);
});

test("a phrase drives its cell, whatever the reader has made of it", async ({ page }) => {
  const cell = await openCell(page, PAGE, "first-sort");
  const phrase = (name: string) => page.getByRole("link", { name, exact: true });
  const bar = (hasText: string) => cell.picture.locator(".item", { hasText }).locator(".item-bar");
  await phrase("the tallest bar").press("Enter");
  await expect(bar("9")).toHaveCSS("outline-style", "solid");
  await expect(bar("7")).toHaveCSS("outline-style", "none");
  await page.keyboard.press("ArrowRight");
  await expect(cell.slider).toHaveValue("2");

  await phrase("it reaches the end").evaluate((link) => link.scrollIntoView());
  await phrase("it reaches the end").click();
  await expect(cell.picture).toHaveAccessibleName(/^a: 5, 2, 7, 3, 6, 9/);
  await expect(cell.picture).toBeInViewport({ ratio: 0.9 });

  await cell.type("Input", "3 1 2");
  await phrase("it reaches the end").click();
  await expect(cell.picture).toHaveAccessibleName(/^a: 1, 2, 3/);
  await expect(cell.root.getByText("This is the run with your input")).toBeVisible();
  await cell.type("Input", "3");
  await phrase("it reaches the end").click();
  await expect(cell.root.getByText("With your input, the run has no “pass 1”")).toBeVisible();
  await cell.button("Use the lesson’s input").click();
  await expect(cell.picture).toHaveAccessibleName(/^a: 5, 2, 7, 3, 6, 9/);
});
