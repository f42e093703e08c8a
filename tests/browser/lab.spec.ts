import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";

const group = (page: Page, name: string): Locator => page.getByRole("group", { name, exact: true });
const pictures = (race: Locator): Promise<string[]> =>
  race.getByRole("img").evaluateAll((images) => images.map((image) => image.innerHTML));

// A touch screen keeps the plain editor, which is quicker to load and to fill.
test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 800 } });

test("a race runs to its places, and a new sort starts from the unsorted input", async ({
  page,
}) => {
  await page.goto("lab/");
  const race = group(page, "Race");
  const [unsorted] = await pictures(race);
  await race.getByRole("button", { name: "Step forward" }).click();
  await expect(race.getByText("1 comparison", { exact: true })).toHaveCount(5);
  await race.getByRole("slider", { name: "Step" }).press("End");
  await expect(race.getByRole("img", { name: /, sorted$/ })).toHaveCount(5);
  await expect(race.getByRole("listitem").filter({ hasText: "Selection" })).toContainText(
    "780 comparisons",
  );
  await expect(race.getByRole("status")).toContainText("5th: Bubble");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.getByRole("checkbox", { name: "Heap" }).check();
  await expect(race.getByRole("slider", { name: "Step" })).toHaveValue("0");
  await expect(race.getByText("0 comparisons", { exact: true })).toHaveCount(6);
  expect(new Set(await pictures(race)).size).toBe(1);
  expect((await pictures(race))[0].match(/ d="[^"]+"/g)).toEqual(unsorted.match(/ d="[^"]+"/g));
  await expect(page.getByRole("checkbox", { name: "Shell" })).toBeDisabled();
});

test("a press made before the script arrives is not lost", async ({ page }) => {
  await page.goto("fixtures/lab/");
  const pressed = Promise.withResolvers<void>();
  await page.route("**/Lab.*.js", (route) => pressed.promise.then(() => route.continue()));
  const race = group(page, "Race");
  await race.getByRole("button", { name: "Play" }).click();
  pressed.resolve();
  await expect(race.getByRole("button", { name: "Pause" })).toBeVisible();
  await expect(race.getByRole("listitem").first()).toContainText(/[1-9] comparison/);
});

test("measuring can be stopped, and goes on to fill the table", async ({ page }) => {
  await page.goto("fixtures/lab/");
  const stopped = Promise.withResolvers<void>();
  await page.context().route("**/*.wasm*", (route) => stopped.promise.then(() => route.continue()));
  const growth = group(page, "Growth");
  await growth.getByLabel("Input").first().selectOption("sorted");
  await growth.getByRole("button", { name: "Stop" }).click();
  stopped.resolve();
  const cells = growth.getByRole("table", { name: "Comparisons on sorted" }).getByRole("cell");
  await expect(cells.last()).toHaveText("–");
  await growth.getByRole("button", { name: "Go on" }).click();
  await expect(cells).toHaveText(["12", "32", "80", "192", "448", "1,024"]);
});

test("a student's sort is broken, stepped through, kept, mended and raced", async ({ page }) => {
  await page.goto("lab/");
  const own = group(page, "Your own sort");
  const editor = own.getByRole("textbox", { name: "Your sort" });
  await editor.click();
  await editor.fill("function sort(a: number[]) { a.reverse(); }");
  await own.getByRole("button", { name: "Test my sort" }).click();
  await expect(own).toContainText("break it is [1, 2]. It leaves [2, 1]");
  await own.getByRole("button", { name: "Step through it" }).click();
  await expect(own.getByRole("slider", { name: "Step" })).toBeVisible();

  await page.reload();
  await expect(editor).toHaveValue(/a\.reverse/);
  await expect(own).toContainText("Not tested yet");
  await editor.fill("function sort(a: number[]) { a.sort((x, y) => x - y); }");
  await own.getByRole("button", { name: "Test my sort" }).click();
  await expect(own).toContainText("grow roughly as n log n", { timeout: 60_000 });
  await expect(own).toContainText("Equal values kept their order");
  await expect(group(page, "Race").getByRole("listitem").last()).toContainText("Your sort");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test("an added sort is the one called, an error ends its racing, and choices are kept", async ({
  page,
}) => {
  await page.goto("lab/");
  const [own, race, growth] = ["Your own sort", "Race", "Growth"].map((name) => group(page, name));
  const editor = own.getByRole("textbox", { name: "Your sort" });
  const lane = race.getByRole("listitem").filter({ hasText: "Your sort" });
  const charted = growth.getByRole("table", { name: "Writes on" }).getByRole("row").last();
  await race.getByLabel("Size").selectOption("10");
  await growth.getByLabel("Axes").selectOption("linear");
  await page.getByRole("checkbox", { name: "Bubble" }).uncheck();
  await editor.click();
  await editor.fill(`${await editor.inputValue()}
function quickSort(list: number[], size: number): number[] {
  if (size < 2) return list;
  const below = list.filter((x, i) => i > 0 && x < list[0]);
  const above = list.filter((x, i) => i > 0 && x >= list[0]);
  return [...quickSort(below, below.length), list[0], ...quickSort(above, size - below.length - 1)];
}`);
  await own.getByRole("button", { name: "Test my sort" }).click();
  await expect(own).toContainText("Called as quickSort(list, list.length)");
  await expect(own.getByLabel("Function").getByRole("option")).toHaveText(["quickSort", "sort"]);
  await expect(own).toContainText("It has joined the other sorts", { timeout: 60_000 });

  await page.reload();
  await expect(race.getByLabel("Size")).toHaveValue("10");
  await expect(growth.getByLabel("Axes")).toHaveValue("linear");
  await expect(page.getByRole("checkbox", { name: "Bubble" })).not.toBeChecked();
  await expect(charted.getByRole("cell").last()).toHaveText(/^\d,\d{3}$/);
  await race.getByRole("slider", { name: "Step" }).press("End");
  await expect(lane).toContainText(/[1-9]\d writes/);

  await editor.fill("function sort(a: number[]) { a.nope(); }");
  await expect(page.getByText("as it was before your latest edit")).toHaveCount(2);
  await own.getByRole("button", { name: "Test my sort" }).click();
  await expect(race).toContainText("Your sort cannot finish this race");
  await expect(growth).toContainText("Your sort has no figures from n = 8");
  await expect(charted.getByRole("cell").last()).toHaveText("–");
});
