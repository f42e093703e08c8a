import { expect, test } from "./fixtures.ts";

test("the home page leads to a lesson", async ({ page }) => {
  await page.goto("");
  await page.getByRole("main").getByRole("link", { name: "Bubble sort", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Bubble sort");
});
