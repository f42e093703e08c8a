import { readFileSync } from "node:fs";
import { zipOf } from "../features/marking/lms.ts";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";

const written = (name: string) =>
  readFileSync(`tests/features/similarity/class/${name}.ts`, "utf8");

const ZIP = zipOf({
  "Kim Ito_71_assignsubmission_file/hw3B.ts": written("kim"),
  "Lea Roy_72_assignsubmission_file/hw3B.ts": written("lea"),
  "Noa Paz_73_assignsubmission_file/hw3B.ts": written("noa-from-kim"),
});

test.use({
  serviceWorkers: "block",
  expectedErrors: /ERR_FAILED/,
  viewport: { width: 320, height: 700 },
});

test("similar answers are shown side by side, stay open while a mark changes, and download", async ({
  page,
}) => {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  await page.goto("marks/");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button("Choose files").click(),
  ]);
  await chooser.setFiles({ name: "class.zip", mimeType: "", buffer: Buffer.from(ZIP) });
  await button("Primes and modWordle").click();

  await page.route("**/lesson-code/*", (route) => route.abort(), { times: 1 });
  await button("Compare answers").press("Enter");
  await expect(page.getByText("The comparison did not load.")).toBeVisible();
  await page.keyboard.press("Enter");
  const pairs = page.locator(".similar li summary");
  await expect(pairs).toHaveText([/^Kim Ito and Noa Paz \d+% and \d+% shared$/]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  const shared = page.locator(".similar mark").first();
  await expect(shared).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.locator(".marks-points").getByRole("button", { name: "Noa Paz" }).click();
  await page.getByLabel("Comment for the student").fill("Come and see me.");
  await page.keyboard.press("Escape");
  await expect(page.getByText("This browser keeps your changes for 1 student")).toBeVisible();
  await expect(shared).toBeVisible();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button("Download report").click(),
  ]);
  await page.goto("about:blank");
  await page.setContent(readFileSync(await download.path(), "utf8"));
  await pairs.click();
  await expect(shared).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
