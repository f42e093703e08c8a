import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";

// With touch the editor stays a textarea, which is quick.
test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

const LESSON = "dynamic-arrays/allocate-and-free/";
const read = (file: string): string =>
  readFileSync(`content/${LESSON}exercises/any-repeats/${file}`, "utf8");

test("a right answer that leaks fails, and can be stepped to the leak", async ({ page }) => {
  await page.goto(`${LESSON}#exercise-any-repeats`);
  const exercise = page.locator("#exercise-any-repeats");
  const code = exercise.getByRole("textbox", { name: "Your code" });
  const press = (name: string) => exercise.getByRole("button", { name, exact: true }).click();
  await expect(code).toBeEditable();

  await code.fill(read("mistakes/leaks-on-a-repeat.ts"));
  await press("Check");
  await expect(exercise).toContainText("Your answers are right, and you free the block when");
  await expect(exercise.locator(".exercise-passed")).toHaveCount(0);

  // The answer's own test call leaks too, and that block must not be the one shown.
  await press("Go to the leak");
  const ledger = exercise.locator(".memory-ledger");
  await expect(ledger).toContainText("1 block, 5 slots (1 leaked)");
  await expect(exercise.locator("[aria-current=step]")).toContainText("return true;");
  await expect(exercise.locator(".player-sentence")).toContainText("that is a leak");
  await expect(exercise.locator(".player .console")).toHaveCount(0);
  await expectAccessible(page, "#exercise-any-repeats");
  await expectNoSidewaysScroll(page);
  await press("Step back");
  await expect(ledger).toHaveText(/1 block, 5 slots$/);

  await code.fill(read("solution.ts"));
  await press("Check");
  await expect(exercise).toContainText("Every check passes.");
});
