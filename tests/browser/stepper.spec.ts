import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";
import { openCell } from "./player.ts";
import { openWithoutScripts } from "./slow-host.ts";

const PAGE = "fixtures/stepper/";

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("the first frame is in the page", async ({ page }) => {
    await page.goto(PAGE);
    await expect(page.locator("#cell-sort .item-bar:visible")).toHaveCount(7);
    await expect(page.locator("#cell-sort .player-sentence")).toContainText("7 values");
    await expect(page.locator("#cell-sort .code-line .tk").first()).toHaveText("export");
  });
});

test("at rest it keeps its built frame", async ({ page }) => {
  const cell = await openCell(page, PAGE, "sort");
  await page.waitForLoadState("networkidle");
  await expect(cell.picture).toHaveAccessibleName("a: 5, 2, 7, 4, 2, 9, 1.");
  await expect(cell.sentence).toHaveText("Ready to start, with 7 values.");
});

test("steps both ways with its controls still, and loads nothing heavy", async ({ page }) => {
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  const cell = await openCell(page, PAGE, "sort");
  await cell.button("Step forward").click();
  const before = await cell.button("Step forward").boundingBox();

  await cell.root.getByText("if (a[i] > a[i + 1])").click();
  await expect(cell.sentence).toContainText("a[0] = 5 is greater than a[1] = 2");
  await expect(cell.root.locator(".item[data-tone=compared]")).toHaveCount(2);
  await cell.root.evaluate((root) =>
    root.addEventListener("transitionrun", ({ target }) => {
      if (target instanceof HTMLElement) target.dataset.slid = "";
    }),
  );
  await page.keyboard.press("ArrowRight");
  await expect(cell.root.locator(".item[data-slid]")).toHaveCount(2);
  await expect(cell.picture).toHaveAccessibleName("a: 2, 5, 7, 4, 2, 9, 1. i is at 0.");
  await expect(cell.root.locator(".player-counts")).toHaveText("1 comparison 2 writes");
  await expectAccessible(page, "#cell-sort");
  await cell.button("Step back").click();
  await expect(cell.picture).toHaveAccessibleName(/^a: 5, 2, 7/);

  await cell.toEnd();
  await expect(cell.picture).toHaveAccessibleName(/^a: 1, 2, 2, 4, 5, 7, 9\..*In order/);
  await cell.slider.fill("7");
  await expect(cell.currentLine).toContainText("[a[i], a[i + 1]] =");
  await cell.choose("View", "Boxes");
  await expect(cell.root.locator(".item.is-box")).toHaveCount(7);
  expect(await cell.button("Step forward").boundingBox()).toEqual(before);
  expect(requested.filter((url) => /wasm|worker|monaco|highlight\./i.test(url))).toEqual([]);
});

test("new input during play, and Play, restart, Play, each give one clean run", async ({
  page,
}) => {
  await page.clock.install();
  const cell = await openCell(page, PAGE, "sort");
  await cell.button("Play").click();
  await expect(cell.root.locator(".player-told")).toHaveAttribute("aria-live", "off");
  await cell.type("Input", "30 -10 20");
  await expect(cell.picture).toHaveAccessibleName("a: 30, -10, 20.");
  await expect(cell.root.locator(".player-told")).toHaveAttribute("aria-live", "polite");
  await page.clock.pauseAt(Date.now() + 60_000);
  await expect(cell.slider).toHaveValue("0");

  await cell.slider.press("Space");
  await page.clock.runFor(1400);
  await cell.button("More").click();
  await cell.button("Restart").click();
  await cell.button("Play").click();
  await page.clock.runFor(1400);
  await expect(cell.slider).toHaveValue("4");

  await cell.type("Input", "1, two");
  await expect(cell.root.getByText("“two” is not a number.")).toBeVisible();
  await page.clock.runFor(20_000);
  await expect(cell.picture).toHaveAccessibleName(/^a: -10, 20, 30\./);
  await expect(cell.button("Play")).toBeVisible();
});

test("input is read as meant or refused, and Play straight after it plays it", async ({ page }) => {
  const cell = await openCell(page, "sorting/counting-and-radix/", "tally");
  const field = cell.root.getByLabel("Input", { exact: true });
  await field.fill("5, 0, 2");
  await cell.button("Play").click();
  await expect(cell.button("Pause")).toBeVisible();
  await cell.toEnd();
  await expect(cell.picture).toHaveAccessibleName(/^a: 0, 2, 5\./);
  await cell.type("Input", "3, 9");
  await expect(cell.root.getByText("whole numbers from 0 to 5, and not 9")).toBeVisible();
  await cell.choose("Size", "12");
  await expect(field).toHaveValue(/^([0-5], ){11}[0-5]$/);

  const radix = await openCell(page, "sorting/counting-and-radix/", "radix");
  await radix.type("Input", "2,000, 1,000");
  await expect(radix.root.getByLabel("Input", { exact: true })).toHaveValue("2000, 1000");
  await expect(radix.picture).toHaveAccessibleName(/^a: 2000, 1000\./);
});

test("turning > into < in the editor sorts downwards", async ({ page }) => {
  const cell = await openCell(page, PAGE, "sort");
  await cell.root.getByText("if (a[i] > a[i + 1])").click();
  await cell.button("Edit").click();
  await expect(cell.root.locator(".monaco-editor .view-line").first()).toBeVisible({
    timeout: 30_000,
  });
  await page.keyboard.press("End");
  for (let left = "> a[i + 1]) {".length; left > 0; left--) await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Delete");
  await page.keyboard.type("<");
  await page.keyboard.press("Control+Enter");
  await expect(cell.button("Pause")).toBeVisible();
  await page.keyboard.press("End");
  await expect(cell.picture).toHaveAccessibleName(/^a: 9, 7, 5, 4, 2, 2, 1\./);
});

test("a search takes a target, and says when its input is unsorted", async ({ page }) => {
  const cell = await openCell(page, PAGE, "search");
  await cell.type("Target", "9");
  await cell.type("Input", "9, 1, 5");
  await expect(cell.root.getByText("This input is not sorted")).toBeVisible();
  await cell.button("Sort it").click();
  await expect(cell.picture).toHaveAccessibleName("a: 1, 5, 9. The target is 9.");
  await cell.toEnd();
  await expect(cell.sentence).toContainText("binarySearch returns 2");
  await cell.choose("Size", "500");
  // The old picture stays up until the new run has a step, and it too has an index 0 and no 499.
  await expect(cell.picture).not.toHaveAccessibleName(/^a: 1, 5, 9\./);
  const index = (at: number) =>
    cell.picture.locator(".arrays-index", { hasText: RegExp(`\\b${at}\\b`) });
  await expect(index(0)).toBeVisible();
  await expect(index(499)).toHaveCount(0);
  await cell.root.getByRole("group", { name: "Boxes" }).evaluate((pane) => pane.scrollTo(0, 1e6));
  await expect(index(499)).toBeVisible();
  await expect(index(0)).toHaveCount(0);

  await cell.choose("View", "Bars");
  const bars = () =>
    cell.picture.evaluate((picture) => {
      const paths = [...picture.querySelectorAll(".batch-bars")].map((path) =>
        path.getAttribute("d"),
      );
      return picture.querySelectorAll(".item").length + paths.join("").split("H").length - 1;
    });
  await expect.poll(bars).toBe(500);
});

test("a long picture of boxes follows a jump, with its values drawn", async ({ page }) => {
  const cell = await openCell(page, PAGE, "search");
  await cell.type("Input", Array.from({ length: 400 }, (_, at) => 1000 + at).join());
  await cell.type("Target", "1399");
  await expect(cell.picture).toHaveAccessibleName(/The target is 1399/);
  await cell.root.getByRole("slider").press("End");
  await expect(cell.picture.locator("[data-tone=settled]")).toHaveText("1399");
  await expect(cell.picture.locator("[data-tone=settled]")).toBeInViewport();
  await expect(cell.picture.locator(".batch")).toContainText("13971398");
  await expect(cell.picture.locator(".batch")).not.toContainText("10001001");
});

test("a loop that runs off the end is shown where it first does", async ({ page }) => {
  const cell = await openCell(page, PAGE, "sort");
  await cell.run(
    "function bubbleSort(a) {\nfor (let i = 0; i <= a.length && i < 900; i++)\na[i] = a[i];\n}",
  );
  await expect(cell.root.locator(".player-report")).toContainText(/Line 3\..*past the end of a/);
  await cell.button("Show me where").click();
  await expect(cell.picture.locator("[data-form=outside], [data-tone=written]")).toBeVisible();
  await expect(cell.root.locator(".player-sentence")).toContainText(
    /outside the array|past the end/,
  );
  await cell.toEnd();
  await expect(cell.picture).toContainText("of 900");
});

test("the strip lists more of a deep stack once the reader turns to it", async ({ page }) => {
  const cell = await openCell(page, PAGE, "program");
  await cell.run("const a = [1];\nfunction f(n) {\nif (n > 0) f(n - 1);\nelse a[5].x;\n}\nf(5);");
  await cell.button("Show me where").click();
  await cell.choose("View", "Boxes");
  const strip = cell.root.getByRole("group", { name: "Variables and calls" });
  await expect(strip).toContainText("and 4 more calls");
  await strip.focus();
  await expect(strip).toContainText("n = 5");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 700 }, hasTouch: true, isMobile: true });

  test("a long output is cut short until the reader asks for more", async ({ page }) => {
    const cell = await openCell(page, PAGE, "program");
    await cell.run("for (let i = 0; i < 900; i++) console.log(`\\x1b[32mLine\\x1b[0m ${i}.`);");
    await expect(cell.button("Pause")).toBeVisible();
    await expect(cell.button("Edit")).toBeVisible();
    await cell.toEnd();
    const output = cell.root.getByRole("group", { name: "Output" });
    await expect(output).toContainText("Line 899.");
    await expect(output).not.toContainText("Line 0.");
    await cell.button("Show more").click();
    await expect(output).toContainText(/^Line 0\./);
    await expect(output).toBeFocused();
  });

  test("the code follows the run into another file without moving the page", async ({ page }) => {
    const cell = await openCell(page, PAGE, "program");
    await cell.slider.focus();
    const where = () => page.evaluate(() => scrollY);
    const before = await where();
    await cell.slider.fill("5");
    await expect(cell.root.locator(".player-file")).toHaveText("sum.ts");
    await expect(cell.currentLine).toHaveCount(1);
    await cell.toEnd();
    await expect(cell.root.getByRole("log")).toHaveText("Total: 207");
    expect(await where()).toBe(before);
    await expectNoSidewaysScroll(page);
  });

  test("an expected problem is told at the end, in room kept for it", async ({ page }) => {
    const cell = await openCell(page, PAGE, "fault");
    const before = await cell.root.boundingBox();
    await expect(cell.root.getByText("Line 6.")).toBeHidden();
    await cell.toEnd();
    await expect(cell.root.getByText("Line 6.")).toBeVisible();
    expect((await cell.root.boundingBox())?.height).toBe(before?.height);
  });

  test("an endless loop gets a calm message and a trace, and the next run works", async ({
    page,
  }) => {
    const cell = await openCell(page, PAGE, "sort");
    const report = cell.root.locator(".player-report");
    await cell.run("function bubbleSort(a) {\n  while (true) {}\n}");
    await expect(report).toContainText(/Line 2\..*steps/, { timeout: 30_000 });
    await cell.button("Show me where").click();
    await expect(cell.currentLine).toHaveText("while (true) {}");

    await cell.button("Carry on without recording").click();
    await cell.button("Stop").click();
    await expect(report).toContainText("it ran until you stopped it");
    await cell.button("Edit").click();
    await expect(cell.root.locator("textarea")).toHaveValue(/while \(true\)/);
    await cell.run("function bubbleSort(a) {\n  a.reverse();\n}");
    await expect(cell.picture).toHaveAccessibleName(/^a: 1, 9, 2, 4, 7, 2, 5\./);
    await expect(report).toBeEmpty();
  });
});

test("what a reader does before the script arrives is not lost", async ({ page }) => {
  const release = await openWithoutScripts(page, PAGE);
  const cell = page.locator("#cell-sort");
  await cell.getByRole("button", { name: "Step forward" }).click({ clickCount: 2 });
  release();
  await expect(cell.getByRole("slider", { name: "Step" })).toHaveValue("2");
});
