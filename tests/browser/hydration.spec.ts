// `client:replay`. Each feature's own spec has the early actions that are particular to it.
import { expect } from "./fixtures.ts";
import { button, rows } from "./game-controls.ts";
import { test } from "./lms.ts";
import { openWithoutScripts } from "./slow-host.ts";

test("an embed replays early presses on top of its saved step", async ({ page }) => {
  await page.goto("embed/start-how-to-use-warmer/");
  const slider = page.getByRole("slider", { name: "Step" });
  await button(page, "Step forward").click();
  await expect(slider).toHaveValue("1");

  const release = await openWithoutScripts(page);
  await button(page, "Step forward").click({ clickCount: 2 });
  await expect(slider).toHaveValue("0");
  release();
  await expect(slider).toHaveValue("3");
});

test("typing, Enter and a press keep their order", async ({ page }) => {
  const release = await openWithoutScripts(page, "fixtures/stepper/");
  const cell = page.locator("#cell-sort");
  await cell.getByLabel("Input", { exact: true }).fill("3, 1, 2");
  await page.keyboard.press("Enter");
  await button(cell, "Step forward").click();
  release();
  await expect(cell.getByRole("img")).toHaveAccessibleName(/^a: 3, 1, 2\./);
  await expect(cell.getByRole("slider", { name: "Step" })).toHaveValue("1");
});

test("a box shows its tick at once, and keeps it", async ({ page }) => {
  const release = await openWithoutScripts(page, "lab/");
  const box = (name: string) => page.getByRole("checkbox", { name, exact: true });
  await box("Bubble").uncheck();
  await box("Radix").check();
  release();
  const lanes = page.getByRole("group", { name: "Race" }).getByRole("listitem");
  await expect(lanes.filter({ hasText: "Radix" })).toHaveCount(1);
  await expect(lanes.filter({ hasText: "Bubble" })).toHaveCount(0);
  await expect(box("Bubble")).not.toBeChecked();
  await expect(box("Radix")).toBeChecked();
});

test("a game takes early keys of both kinds after its saved guesses, and a file", async ({
  page,
}) => {
  await page.goto("fixtures/games/");
  const bird = page.getByRole("group", { name: "Bird", exact: true });
  const wordle = page.getByRole("group", { name: "modWordle" });
  await button(bird, "q").click();
  await page.keyboard.type("qqqq\n");
  await expect(rows(bird)).toHaveCount(1);

  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  await page.route(/\/(Bird|ModWordle)\.[^/]*\.js$/, (route) =>
    released.then(() => route.continue()),
  );
  await page.reload();
  await button(bird, "z").click();
  await page.keyboard.type("xxx");
  await button(bird, "j").click();
  await button(bird, "Enter").click();
  const file = { name: "birds.txt", mimeType: "text/plain", buffer: Buffer.from("wren\nkite") };
  await wordle.locator("input[type=file]").setInputFiles(file);
  release();
  await expect(rows(bird)).toHaveText([/^qqqqq/, /^zxxxj/]);
  await expect(wordle).toContainText("birds.txt: 2 words.");
});

test.describe("with the connection gone", () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test("an island says that it did not load", async ({ page }) => {
    await page.goto("lab/");
    await page.route("**/*.js*", (route) => route.abort());
    await button(page, "Test my sort").click();
    await expect(page.getByRole("alert")).toContainText("did not load");
  });
});
