import { readShareLink } from "../../src/features/notebook/rules/shared.ts";
import { expect, test } from "./fixtures.ts";
import { choose, code, sharedAddress } from "./notebook.ts";
import { openCell } from "./player.ts";

const PAGE = "fixtures/stepper/";

const PASTED = `function insertion(arr, n) {
  for (var i = 1; i < n; i++) {
    var current = arr[i], j = i - 1;
    while (j >= 0 && arr[j] > current) {
      arr[j + 1] = arr[j];
      j--;
    }
    arr[j + 1] = current;
  }
}
var demo = [12, 11, 13];
insertion(demo, demo.length);`;

// On a touch screen the editor is a textarea, which can be filled.
test.use({ viewport: { width: 320, height: 700 }, hasTouch: true, isMobile: true });

test("pasted code is drawn, saved, and what runs after a reload", async ({ page }) => {
  let cell = await openCell(page, PAGE, "sort");
  await cell.slider.fill("4");
  await cell.run("function (");
  await expect(cell.root.locator(".player-report")).toContainText("Line 1.");
  await expect(cell.slider).toHaveValue("4");
  await cell.run(PASTED);
  await cell.button("Pause").click();
  await cell.slider.fill("0");
  await cell.root.locator(".player-code").getByText("j--").click();
  await expect(cell.picture).toHaveAccessibleName(
    /^arr: 5, 5, 7.* j is at -1\. current holds 2\. At 0 to 1: in order\.$/,
  );

  cell = await openCell(page, PAGE, "sort");
  await expect(cell.root.locator("textarea")).toHaveValue(PASTED);
  expect(page.workers()).toEqual([]);
  await cell.button("Step forward").click();
  await expect(cell.picture).toHaveAccessibleName(/^arr: 5, 2, 7/);
  await expect(cell.slider).toHaveValue("1");
  await expect(cell.root.getByText("your version")).toBeVisible();
  await cell.button("Edit").click();
  await expect(cell.root.locator("textarea")).toHaveValue(PASTED);
  await expect(cell.root.locator("textarea")).toHaveAttribute("autocorrect", "off");
  await cell.button("Reset").click();
  await expect(cell.root.locator("textarea")).toHaveValue(/bubbleSort/);
  await cell.button("Undo reset").click();
  await expect(cell.root.locator("textarea")).toHaveValue(PASTED);
});

test("an edit that has not been run is shared, opened in the playground, and played", async ({
  page,
}) => {
  let cell = await openCell(page, PAGE, "sort");
  await cell.slider.fill("4");
  await cell.button("Edit").click();
  await cell.root.locator("textarea").fill(PASTED);
  await choose(cell.root, "Share");
  const shared = await readShareLink(new URL(await sharedAddress(page)).hash);
  expect(shared).toMatchObject({ step: 0, request: { source: PASTED } });
  await choose(cell.root, "Open in playground");
  await expect(code(page, 1)).toHaveValue(PASTED);
  await expect(code(page, 2)).toHaveValue(/insertion\(values, 7\)/);

  cell = await openCell(page, PAGE, "sort");
  await cell.root.locator("textarea").fill("function bubbleSort(a) {\n  a.reverse();\n}");
  await cell.button("Play").click();
  await expect(cell.picture).toHaveAccessibleName(/^a: 1, 9, 2, 4, 7, 2, 5\./);
  await expect(cell.root.locator(".player-code")).toContainText("a.reverse()");

  cell = await openCell(page, "start/how-to-use/", "greeting");
  await cell.root.locator("textarea").fill("console.log(42);");
  await choose(cell.root, "Open in playground");
  await expect(code(page, 1)).toHaveValue("console.log(42);");
});

test("edited code may take other input, and the warning does not cost a press of Play", async ({
  page,
}) => {
  let cell = await openCell(page, "sorting/counting-and-radix/", "tally");
  await cell.button("Edit").click();
  await cell.root.locator("textarea").pressSequentially("// Mine.\n");
  cell = await openCell(page, "sorting/counting-and-radix/", "tally");
  await expect(cell.root.locator("textarea")).toHaveValue(/Mine/);
  const field = cell.root.getByLabel("Input", { exact: true });
  await field.fill("3, 9");
  await cell.button("Play").click();
  await expect(cell.button("Pause")).toBeVisible();
  await expect(cell.root.getByText("from 0 to 5, and not 9")).toBeVisible();
  await cell.button("Reset").click();
  await expect(field).toHaveValue("3, 1, 4, 1, 5, 0, 3");
});
