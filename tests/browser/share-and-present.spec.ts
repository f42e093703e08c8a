import { expect, expectAccessible, test } from "./fixtures.ts";
import { button, cell, choose, code, notebookLink, sharedAddress } from "./notebook.ts";
import { openCell } from "./player.ts";

// On a touch screen the editor is a textarea, which is quick to load and can be filled.
test.use({ hasTouch: true });

test("a lesson's step is shared with its input and view", async ({ page }) => {
  const sort = await openCell(page, "fixtures/stepper/", "sort");
  await sort.choose("View", "Boxes");
  await sort.type("Input", "9, 8, 7, 6, 5, 4, 3, 2");
  await expect(sort.sentence).toContainText("8 values");
  await sort.slider.fill("41");
  const sentence = (await sort.sentence.textContent()) ?? "";
  await choose(sort.root, "Share this step");
  await page.setViewportSize({ width: 390, height: 740 });
  await page.goto(await sharedAddress(page));
  await expect(page.getByRole("slider", { name: "Step" })).toHaveValue("41");
  await expect(page.locator(".player-screen")).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".player-sentence")).toHaveText(sentence);
  await expect(page.getByRole("group", { name: "Boxes" })).toBeVisible();
  const lesson = page.getByRole("link", { name: "Go to its lesson" });
  await expect(lesson).toHaveAttribute(
    "href",
    /fixtures\/stepper\/\?language=typescript#cell-sort$/,
  );

  await choose(page.getByRole("main"), "Open in playground");
  await button(cell(page, 2), "Run").click();
  await expect(cell(page, 2).getByRole("log")).toContainText("2, 3, 4, 5, 6, 7, 8, 9");
});

test("a step in C++ is shared as C++, with a reader who has chosen TypeScript", async ({
  page,
  context,
}) => {
  const find = await openCell(page, "searching/binary-search/?language=cpp", "find");
  await find.slider.fill("5");
  await expect(find.currentLine).toContainText("int mid");
  await choose(find.root, "Share this step");
  const reader = await context.newPage();
  await reader.setViewportSize({ width: 390, height: 740 });
  await reader.goto(await sharedAddress(page));
  await expect(reader.getByRole("slider", { name: "Step" })).toHaveValue("5");
  await expect(reader.locator("[aria-current=step]")).toContainText("int mid");
  await expect(reader.locator(".player-code")).toContainText("int binarySearch");
  await expect(reader.locator(".player-screen")).toBeInViewport({ ratio: 0.99 });
  await expect(reader.getByRole("link", { name: "Go to its lesson" })).toHaveAttribute(
    "href",
    /binary-search\/\?language=cpp#cell-find$/,
  );
});

test("a link to a step far down a notebook opens with that step in view", async ({ page }) => {
  const filler = `${"// A comment.\n".repeat(30)}let a = 1;`;
  await page.goto(await notebookLink(filler, "a = 2;\na = 3;"));
  await button(cell(page, 2), "Step through").click();
  await button(page, "Step forward").click();
  await choose(cell(page, 2).locator(".player"), "Share this step");
  const address = await sharedAddress(page);
  await page.goto("about:blank");
  await page.goto(address);
  await expect(page.locator(".player-screen")).toBeInViewport({ ratio: 0.99 });
});

test("a failing case is shared with what was wrong, and can be stepped", async ({ page }) => {
  await page.goto("fixtures/exercises/");
  const exercise = page.getByRole("region", { name: "Exercise: Finish the sort" });
  await exercise.locator("textarea").fill("function bubbleSort(a: number[]) {\n  a[0] = a[1];\n}");
  await button(exercise, "Check").click();
  await button(exercise, "Share this case").click();
  await page.goto(await sharedAddress(page));
  await expect(page.getByText(/Call: bubbleSort\(.*Expected: .*This code gave: /s)).toBeVisible();
  await button(page, "Step forward").click({ clickCount: 2 });
  await expect(page.locator("[aria-current=step]")).toHaveText("a[0] = a[1];");
});

test("a runnable cell opens in the playground with its files", async ({ page }) => {
  const greet = await openCell(page, "fixtures/cells/", "greet");
  await greet.root.locator("textarea").fill("// edited");
  await choose(greet.root, "Open in playground");
  await expect(code(page, 1)).toHaveValue("// edited");
  await expect(button(page, "Files (1)")).toBeVisible();
});

test("breakpoints in earlier cells follow an edit, are saved, and are stopped at", async ({
  page,
}) => {
  const first = "function f(n: number) {\n  return n + 1;\n}\nlet a = 0;";
  await page.goto(await notebookLink(first, "a = 5;\na = f(a);"));
  const mark = (index: number) =>
    cell(page, 1)
      .locator(".code-line")
      .nth(index)
      .click({ position: { x: 20, y: 10 } });
  await mark(1);
  await code(page, 1).fill(`// One more.\n${first}`);
  await expect(page).toHaveURL(/#notebook-/);
  await page.reload();
  const line = page.locator("[aria-current=step]");
  const stepThrough = () => button(cell(page, 2), "Step through").click();
  await stepThrough();
  await expect(line).toHaveText("return n + 1;");

  await stepThrough();
  await mark(4);
  await stepThrough();
  await expect(line).toHaveText("let a = 0;");
  await button(page, "Continue").click();
  await expect(line).toHaveText("return n + 1;");
});

test("breakpoints, step out and the last change lead to the right lines", async ({ page }) => {
  const source =
    "function f(n: number) {\n  return n + 1;\n}\nlet a = 0;\na = f(a);\na = f(a);\nlet b;";
  await page.goto(await notebookLink(source));
  await cell(page, 1)
    .locator(".code-line")
    .nth(1)
    .click({ position: { x: 20, y: 10 } });
  await button(page, "Step through").click();
  const line = page.locator("[aria-current=step]");
  const slider = page.getByRole("slider", { name: "Step" });
  await expect(line).toHaveAttribute("data-line", "2");
  await button(page, "Step out").click();
  await expect(line).toHaveAttribute("data-line", "5");
  await button(page, "Play").click();
  await expect(button(page, "Play")).toBeVisible();
  await expect(line).toHaveAttribute("data-line", "2");
  await button(page, "Continue").click();
  await expect(line).toHaveAttribute("data-line", "7");
  await page.getByRole("combobox", { name: "Last change of" }).selectOption({ label: "a = 2" });
  for (const number of ["6", "5", "4"]) {
    await button(page, "Last change of").click();
    await expect(line).toHaveAttribute("data-line", number);
  }
  await expect(slider).toHaveValue("1");
  await expectAccessible(page, ".debug-tools");
});

test("a presented cell fills the screen and answers to a clicker", async ({ page }) => {
  const sort = await openCell(page, "fixtures/stepper/", "sort");
  const height = async () => (await sort.button("Play").boundingBox())?.height ?? 0;
  const before = await height();
  await choose(sort.root, "Present");
  await expect(button(page, "Stop presenting")).toBeVisible();
  for (const key of ["PageDown", "PageDown", "ArrowRight", "PageUp"])
    await page.keyboard.press(key);
  await expect(sort.slider).toHaveValue("2");
  expect(await sort.root.locator(".player").boundingBox()).toMatchObject({
    x: 0,
    y: 0,
    width: 1280,
  });
  expect(await height()).toBeGreaterThan(1.25 * before);
  await page.keyboard.press("Escape");
  await expect.poll(height).toBe(before);
  await expect(sort.button("More")).toBeFocused();
  await expect(page.locator("[inert]")).toHaveCount(0);
});

test("a clicker alone wins a presented game of Mastermind", async ({ page }) => {
  await page.goto("play/mastermind/");
  await button(page, "Present").first().click();
  await expect(button(page, "Stop presenting")).toBeVisible();
  await expect(async () => {
    await page.keyboard.press("PageDown");
    await expect(button(page, "Give up").first()).toBeDisabled({ timeout: 100 });
  }).toPass({ intervals: [50] });
});
