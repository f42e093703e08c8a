import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { BASE } from "./site.ts";

async function handIn(page: Page): Promise<{ name: string; bytes: Buffer }> {
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download to hand in" }).click();
  const download = await downloading;
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test("an assignment's page shows where a student stands, and hands in either form", async ({
  page,
}) => {
  await page.goto("progress/");
  await page
    .locator(".progress-assignments")
    .getByRole("link", { name: "Primes and modWordle" })
    .click();
  await page.getByRole("button", { name: "Download to hand in" }).click();
  await expect(page.getByText("You have no answer to hand in yet.")).toBeVisible();

  const saved = {
    "pass/word-primes.cpp": "// passed",
    "draft/word-primes.cpp": "// typed since",
    "draft/modwordle-game": "// café",
    "draft/bird-sort": "// another assignment",
  };
  await page.evaluate(
    ([base, saved]) => {
      for (const [key, code] of Object.entries(saved)) {
        const record = { version: 1, savedAt: 1, data: { code } };
        localStorage.setItem(`stepbook:${base}:${key}`, JSON.stringify(record));
      }
    },
    [BASE, saved] as const,
  );
  await page.reload();
  await expect(
    page.getByText("You have passed 1 of 2 parts, worth 20 of 40 points."),
  ).toBeVisible();
  await expect(page.locator(".assignment tbody td:last-child")).toHaveText(["Passed", "Started"]);

  const zip = await handIn(page);
  const inside = Object.entries(unzipSync(zip.bytes)).map(([name, bytes]) => [
    name,
    strFromU8(bytes),
  ]);
  expect(inside).toEqual([
    ["hw3A.cpp", "// passed"],
    ["hw3B.ts", "// café"],
  ]);
  await expect(page.getByText(`You have not handed it in yet. Upload ${zip.name}`)).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("radio", { name: "A work file" }).check();
  const { records } = JSON.parse((await handIn(page)).bytes.toString());
  expect(Object.keys(records).sort()).toEqual(Object.keys(saved).slice(0, 3).sort());
});
