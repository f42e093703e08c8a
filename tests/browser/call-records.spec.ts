import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";
import { openCell } from "./player.ts";

const LESSON = "arrays/call-records/";

async function openTable(page: Page) {
  await page.goto(LESSON);
  const root = page.locator("#cell-table");
  return {
    root,
    field: (name: string) => root.getByRole("textbox", { name, exact: true }),
    button: (name: string) => root.getByRole("button", { name, exact: true }),
    press: (name: string, action: string) =>
      root.getByRole("group", { name, exact: true }).getByRole("button", { name: action }).click(),
    totals: root.locator("tfoot td:not(:empty)"),
  };
}

/** Types an exercise's solution as a student would. On a touch screen the editor is a textarea. */
async function answer(page: Page, id: string): Promise<void> {
  const exercise = page.locator(`#exercise-${id}`);
  await expect(exercise.locator("astro-island[ssr]")).toHaveCount(0);
  const source = readFileSync(`content/${LESSON}exercises/${id}/solution.ts`, "utf8");
  await exercise.locator("textarea").fill(source);
}

test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 700 } });

test("the table keeps what is typed, and names a bad entry in place", async ({ page }) => {
  const { root, field, button, totals } = await openTable(page);
  await button("Add a number").click();
  await expect(field("Phone number, row 5")).toBeFocused();
  await page.keyboard.type("007 123");
  await field("Monday, row 5").fill("100");
  await field("Tuesday, row 5").fill("2x");
  await page.reload();

  await expect(field("Phone number, row 5")).toHaveValue("007 123");
  await expect(field("Tuesday, row 5")).toHaveValue("2x");
  await expect(field("Tuesday, row 5")).toHaveAccessibleDescription(/Tuesday: “2x” is not a whole/);
  await expect(totals).toHaveText(["117", "?", "24", "11", "22", "7", "3", "?"]);
  await expectAccessible(page, "#cell-table");
  await expectNoSidewaysScroll(page);

  await button("Remove row 5").click();
  await expect(totals.last()).toHaveText("97");
  await button("Undo").click();
  await expect(field("Tuesday, row 5")).toHaveValue("2x");

  await field("Calls in a random week").fill("lots");
  await button("Random week").click();
  await expect(root).toContainText("Number of calls: “lots” is not a whole number");
  await field("Calls in a random week").fill("250");
  await button("Random week").click();
  await expect(totals.last()).toHaveText("250");
});

test("a block pasted from a spreadsheet fills the table, even before its script has come", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { root, field, button, totals } = await openTable(page);
  const block = [
    "Number\tMon\tTue\tWed\tThu\tFri\tSat\tSun",
    "\u202a555–0101\u202c\t1\t2\t3\t4\t5\t6\t7",
    "555 0102\t1,000\t\t\t\t\t\t",
  ];
  await page.evaluate((text) => navigator.clipboard.writeText(text), block.join("\r\n"));
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route("**/*.js", (route) => released.then(() => route.continue()));
  await field("Phone number, row 4").press("Control+V");
  release();
  await expect(root).toContainText("Pasted into rows 4 to 5, without the heading.");
  await expect(field("Phone number, row 4")).toHaveValue("555-0101");
  await expect(totals.last()).toHaveText("1114");
  await expect(root.getByRole("alert")).toHaveCount(0);
  await button("Undo").click();
  await expect(totals.last()).toHaveText("97");

  await field("Phone number, row 0").press("Control+V");
  await expect(root).toContainText("Pasted into rows 0 to 1");
  await button("Undo").click();
  await field("Phone number, row 0").fill("555 0103\t0\t0\t0\t0\t0\t0\t1");
  await expect(totals.last()).toHaveText("88");
});

test("the student's own functions run and step on the table", async ({ page }) => {
  const { root, field, button, press, totals } = await openTable(page);
  await press("countCalls", "Run");
  await expect(root).toContainText("You have not written countCalls yet");
  await root.getByRole("link", { name: "Count a day's calls" }).click();
  await expect(page).toHaveURL(/#exercise-count-calls$/);

  for (const id of ["count-calls", "print-record", "randomize-list"]) await answer(page, id);
  await field("Wednesday, row 0").fill("40");
  await press("countCalls", "Run");
  await expect(root).toContainText("returned 60, which is the table’s total for Wednesday");
  await press("printArray", "Run");
  await expect(root.getByRole("log")).toContainText(/0161 496 0304\s+1\s+0\s+3\s+1\s+0\s+4\s+2/);
  await press("randomizeList", "Run");
  await expect(totals.last()).toHaveText("433");
  await button("Undo").click();
  await expect(totals.last()).toHaveText("133");

  await press("countCalls", "Step through");
  for (let step = 0; step < 4; step++) await button("Step forward").click();
  await expect(root.locator(".grid-cell[data-tone=read]")).toHaveText("40");
  await expectAccessible(page, "#cell-table");
  await expectNoSidewaysScroll(page);
});

test("the grid lights the cell that a step reads, between its markers", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { root, slider, picture } = await openCell(page, LESSON, "week-total");
  await slider.fill("25");
  await expect(picture).toHaveAccessibleName(
    /^record: 3 rows, 7 columns\. Row 1, column 2 is read/,
  );
  const centre = async (selector: string) => {
    const { x, y, width, height } = (await root.locator(selector).boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  };
  const cell = await centre("[data-tone=read]");
  expect(Math.abs((await centre(".is-column")).x - cell.x)).toBeLessThan(2);
  expect(Math.abs((await centre(".is-row")).y - cell.y)).toBeLessThan(2);
  await expectAccessible(page, "#cell-week-total");
});

test("the grid draws a shared row once", async ({ page }) => {
  const { root, button, toEnd } = await openCell(page, LESSON, "shared");
  await button("5").click();
  await root.getByRole("button", { name: /Step through/ }).click();
  await button("Step forward").waitFor();
  await toEnd();
  await expect(root.locator(".grid-cell")).toHaveText([..."5000000"]);
  await expect(root.getByText("the same array as row 0")).toHaveCount(2);
});
