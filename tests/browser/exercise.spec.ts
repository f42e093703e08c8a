import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";

// With touch the editor stays a textarea, which is quick. Monaco has tests of its own.
test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 700 } });

const read = (file: string): string =>
  readFileSync(`content/sorting/bubble-sort/exercises/finish-bubble-sort/${file}`, "utf8");

async function open(page: Page) {
  await page.goto("fixtures/exercises/");
  const exercise = page.getByRole("region", { name: "Exercise: Finish the sort" });
  const code = exercise.getByRole("textbox", { name: "Your code" });
  await expect(code).toBeEditable();
  const press = (name: string) => exercise.getByRole("button", { name, exact: true }).click();
  const panel: Locator = exercise.locator(".exercise-panel");
  return { exercise, code, press, panel };
}

test("a wrong answer is explained and stepped; a right one passes and is kept", async ({
  page,
}) => {
  const { exercise, code, press, panel } = await open(page);
  await code.fill(read("mistakes/loses-a-value.ts"));
  await press("Check");
  await expect(panel.getByRole("definition")).toHaveText([
    "bubbleSort([2, 1])",
    "[1, 2]",
    "[1, 1]",
  ]);
  await expect(panel).toContainText("One value has been copied over another.");

  await press("Step through this case");
  await expect(panel).toContainText("a[i + 1] = a[i];");
  await press("Step forward");
  await expect(panel.getByRole("slider", { name: "Step" })).toHaveValue("1");
  await expectAccessible(page, "#exercise-finish-bubble-sort");
  await expectNoSidewaysScroll(page);

  await code.fill(read("solution.ts"));
  await page.keyboard.press("Control+Enter");
  await expect(panel).toContainText("Every check passes.");
  await page.reload();
  await expect(code).toHaveValue(read("solution.ts"));
  await expect(exercise.locator(".exercise-passed")).toHaveText("Passed");
  await expect(page.locator(".exercise-passed")).toHaveCount(1);
});

test("hints open in turn, the solution replaces nothing, and Reset can be undone", async ({
  page,
}) => {
  const { exercise, code, press, panel } = await open(page);
  // Only the solution of the second exercise has this.
  expect((await page.content()).includes("swapped =")).toBe(false);
  await expect(exercise.getByText("Hint 2 of 3")).toBeHidden();
  await exercise.getByText("Hint 1 of 3").click();
  await expect(exercise.getByText("Hint 2 of 3")).toBeVisible();
  await expect(exercise.getByText("Hint 3 of 3")).toBeHidden();

  await code.fill("// mine");
  await press("Solution");
  await expect(panel.getByRole("group", { name: "One solution" })).toContainText("const held");
  await expect(panel.getByRole("group", { name: "Your code" })).toHaveText("// mine");
  await expectAccessible(page, "#exercise-finish-bubble-sort");
  await expectNoSidewaysScroll(page);

  await press("Reset");
  await expect(code).toHaveValue(read("starter.ts"));
  await press("Undo");
  await expect(code).toHaveValue("// mine");
});

test("an endless loop can be stopped, is not run on load, and fails", async ({ page }) => {
  const { code, press, panel } = await open(page);
  await code.fill("while (true) {}");
  await press("Run");
  await press("Stop");
  await expect(panel).toContainText("Stopped.");
  await page.reload();
  await expect(code).toHaveValue("while (true) {}");
  await expect(panel).toHaveCount(0);
  expect(page.workers()).toEqual([]);

  await code.fill("function bubbleSort() {\n  while (true) {}\n}");
  await press("Check");
  await expect(panel).toContainText("Line 2.");
});

test("Run takes typed input, and a turn can be stepped", async ({ page }) => {
  const { code, press, panel } = await open(page);
  await code.fill("function (");
  await press("Run");
  await expect(panel).toContainText("Line 1.");
  await expect(panel.getByRole("button")).toHaveCount(0);

  await code.fill(
    'import { readLine } from "stepbook";\nconst name = readLine("Name? ");\nconsole.log("<b>" + name);',
  );
  await press("Run");
  await panel.getByRole("textbox").fill("Ada");
  await page.keyboard.press("Enter");
  await expect(panel).toContainText("<b>Ada");
  await panel.getByLabel("Where to start stepping").selectOption({ index: 1 });
  await press("Step through this run");
  await press("Step forward");
  await expect(panel.getByRole("slider", { name: "Step" })).toHaveValue("1");
});
