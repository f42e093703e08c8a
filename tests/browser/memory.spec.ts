import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";

/** Scrolls a cell into view and waits until it answers to its controls. */
async function hydrated(cell: Locator): Promise<Locator> {
  await cell.scrollIntoViewIfNeeded();
  await expect(cell.locator("xpath=ancestor::astro-island[@ssr]")).toHaveCount(0);
  return cell;
}

async function atEnd(page: Page, id: string): Promise<Locator> {
  await page.goto(`fixtures/memory/#cell-${id}`);
  const cell = await hydrated(page.locator(`#cell-${id} .player`));
  await cell.getByRole("slider", { name: "Step" }).press("End");
  return cell;
}

const button = (cell: Locator, name: string): Locator =>
  cell.getByRole("button", { name, exact: true });

test("hover and focus light every reference to an object", async ({ page }) => {
  const cell = await atEnd(page, "aliases");
  const lit = cell.locator(".memory-arrow[data-lit]");
  await cell.getByRole("img", { name: /^array .* is 9/ }).hover();
  await expect(lit).toHaveCount(3);
  await page.mouse.move(0, 0);
  await expect(lit).toHaveCount(0);
  await cell.getByRole("img", { name: /^top level/ }).press("ArrowDown");
  await expect(lit).toHaveCount(3);

  await button(cell, "Addresses").click();
  await button(cell, "As text").click();
  await expect(cell.locator(".memory-text")).toContainText(
    /a refers to array at (0x\w+); b refers to array at \1/,
  );
});

test("a leak is listed at the end, and leads to the step that lost it", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 800 });
  const cell = await atEnd(page, "leak");
  await expect(cell.locator(".memory-history")).toContainText("2 blocks never freed");
  await expectAccessible(page, ".player:has(.memory-history)");
  await expectNoSidewaysScroll(page);
  await button(cell, "lost on line 5").click();
  await expect(cell.locator(".memory-ledger")).toContainText("2 blocks, 6 slots (1 leaked)");
  await button(cell, "Step back").click();
  await expect(cell.locator(".memory-ledger")).toHaveText(/1 block, 4 slots$/);
});

test("the row of places shows an index landing on a neighbour", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("dynamic-arrays/memory-bugs/#cell-neighbour");
  const cell = await hydrated(page.locator("#cell-neighbour .player"));
  await cell.getByRole("slider", { name: "Step" }).press("End");
  await expect(
    cell.getByRole("listitem", { name: /^103: .*500.*the fault is here/ }),
  ).toBeInViewport();
  await expect(cell.locator(".row-landing")).toContainText("savings[0]");
  await expectAccessible(page, ".player:has(.row-landing)");
  await expectNoSidewaysScroll(page);
});

test("the first frame needs no script", async ({ browser, baseURL }) => {
  const context = await browser.newContext({ baseURL, javaScriptEnabled: false });
  const page = await context.newPage();
  await page.goto("fixtures/memory/");
  await expect(
    page
      .locator(".memory")
      .first()
      .getByRole("img", { name: /^top level/ }),
  ).toHaveCount(1);
  await context.close();
});

test("presses run in order, a bad one changes nothing, and the code can be stepped", async ({
  page,
}) => {
  await page.goto("fixtures/growing/");
  const cell = await hydrated(page.getByRole("region", { name: "A dynamic array to try" }));
  for (const name of ["push", "push", "remove"]) await button(cell, name).click();
  await expect(cell.getByRole("img", { name: "length 4, holds 12, 13, 14." })).toBeVisible();

  await cell.getByLabel("index").fill("3");
  await button(cell, "get").click();
  await expect(cell.getByRole("status")).toContainText("No index 3: the size is 3.");
  await button(cell, "pop").click();
  await expect(cell.getByRole("status")).toContainText("returned 14. Size 2, capacity 4.");

  await button(cell, "Step through the code").click();
  await button(cell, "Step forward").click();
  await expect(
    cell.getByRole("img", { name: /^pop\(\): this refers to DynamicArray/ }),
  ).toBeVisible();
  await expectAccessible(page, ".vector");
});

test("the cost of growth is measured again for other settings and the reader's rule", async ({
  page,
}) => {
  await page.goto("fixtures/growing/");
  const cell = await hydrated(page.getByRole("region", { name: "The cost of growth" }));
  const copies = (rule: string): Locator =>
    cell
      .getByRole("row", { name: new RegExp(`^${rule} `) })
      .getByRole("cell")
      .nth(1);
  await expect(copies("×2")).toHaveText("63");
  await cell.getByLabel("Pushes", { exact: true }).fill("9");
  await button(cell, "Your rule").click();
  await expect(copies("×2")).toHaveText("15");
  await button(cell, "Measure").click();
  await expect(copies("Yours")).toHaveText("36");
  await expectAccessible(page, ".growth");
});

test("a cell that hydrates after its view has been fetched is drawn like any other", async ({
  page,
}) => {
  const first = await atEnd(page, "aliases");
  await expect(first.locator(".player-view > .memory")).toBeVisible();
  await page.evaluate(async () => {
    const html = await (await fetch(location.href)).text();
    const built = new DOMParser().parseFromString(html, "text/html");
    document
      .querySelector("#cell-aliases")
      ?.replaceWith(built.querySelector("#cell-aliases") ?? "");
  });
  const late = await hydrated(page.locator("#cell-aliases .player"));
  await expect(late.locator(".player-view > .memory")).toBeVisible();
});
