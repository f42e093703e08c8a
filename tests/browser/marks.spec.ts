import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { handedIn, LARGEST } from "../features/marking/files.ts";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 700 } });

test("what a student hands in is marked again, beside forged, endless and damaged files", async ({
  page,
}) => {
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  async function downloadBy(name: string): Promise<[name: string, text: string]> {
    const [download] = await Promise.all([page.waitForEvent("download"), press(name)]);
    return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
  }

  await page.goto("start/how-to-use/");
  await page.getByRole("textbox", { name: "Your code" }).fill(LARGEST.right);
  await page.goto("progress/");
  await expect(page.getByText("You have 1 draft.")).toBeVisible();
  await press("Hand in");
  await press("Download");
  await expect(page.getByText("Type your name first.")).toBeVisible();
  await page.getByLabel("Your name").fill("Zoë <b>");
  const own = await downloadBy("Download");
  expect(own[0]).toMatch(/^stepbook-.*\.json$/);
  await expectAccessible(page, "dialog[open]");

  await page.goto("marks/");
  await expect(page.locator("astro-island[ssr]")).toHaveCount(0);
  await page.getByLabel("What to mark").selectOption("start/how-to-use");
  const files = [
    own,
    ["forged.json", handedIn("=1+1", { "pass/find-largest": LARGEST.smallest })],
    ["endless.json", handedIn("Endless", { "draft/find-largest": LARGEST.endless })],
    ["cut.json", own[1].slice(0, 80)],
  ];
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const [name, text] of dropped) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent(".marks-drop", "drop", { dataTransfer });
  await expect(page.getByText("Marked 3 files. 1 file could not be read.")).toBeVisible();

  const rows = page.locator(".marks-table tbody tr");
  await expect(rows).toHaveText(["=1+10 of 1", "Endless0 of 1", "Zoë <b>1 of 1", "cut.jsonunread"]);
  await expect(page.getByText("Your function finds the smallest value.")).toBeVisible();
  await expect(page.getByText("Recorded as passed, but does not pass")).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  const [, csv] = await downloadBy("Download CSV");
  expect(csv.match(/^\ufeff?"[^"]*"/gm)).toEqual([
    '\ufeff"Name"',
    `"'=1+1"`,
    '"Endless"',
    '"Zoë <b>"',
    '""',
  ]);

  await page.getByRole("region", { name: "Marks" }).focus();
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("dialog")).toContainText("Endless: stopped at a limit");
  await expect(page.getByRole("dialog")).toContainText("while (true)");
  await expectAccessible(page, "dialog[open]");

  await press("Close");
  await press("Clear");
  for (const name of ["zoe/work.json", "zoe/.DS_Store"]) {
    const path = test.info().outputPath("class", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, own[1]);
  }
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Choose a folder")]);
  await chooser.setFiles(test.info().outputPath("class"));
  await expect(rows).toHaveText(["Zoë <b>1 of 1"]);
  await expect(rows.locator("th")).toHaveAttribute("title", "class/zoe/work.json");
});
