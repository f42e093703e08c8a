import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { handedIn } from "../features/marking/files.ts";
import {
  HIDDEN_CHECKS,
  MISSES_HIDDEN,
  moodleExport,
  primes,
  wordle,
  zipOf,
} from "../features/marking/lms.ts";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";

const ID = "primes-and-modwordle";
const TITLE = "Primes and modWordle";
const MARKING = { timeout: 120_000 };

const ZIP = zipOf({
  "José Núñez_71_assignsubmission_file/hw3A.cpp": MISSES_HIDDEN,
  "Ann Lee_72_assignsubmission_file/work.json": handedIn("José Núñez", {
    "pass/word-primes": primes("solution.ts"),
  }),
  "Bo Ek_73_assignsubmission_file/hw3.zip": zipOf({
    "hw3B.ts": wordle("mistakes/four-attempts.ts"),
  }),
  "Cy Om_74_assignsubmission_file/hw3.pdf": "%PDF-1.7",
});
const GRADEBOOK = moodleExport(TITLE, [
  "José,Núñez,001,,,jn@example.edu",
  "Ann,Lee,002,,,al1@example.edu",
  "Ann,Lee,003,,,al2@example.edu",
  "Bo,Ek,004,,,be@example.edu",
  "Cy,Om,005,,,co@example.edu",
]);

test.use({ serviceWorkers: "block", viewport: { width: 320, height: 700 } });

test("Moodle's zip is marked into its gradebook, and the instructor's changes outlast a reload", async ({
  page,
}) => {
  test.slow();
  // The book's own assignments have no hidden checks.
  await page.route(`**/assignments/${ID}.json`, async (route) => {
    const json = await (await route.fetch()).json();
    json.parts[0].hasHiddenChecks = true;
    await route.fulfill({ json });
  });
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  async function choose(name: string, files: Record<string, string | Buffer>): Promise<void> {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(name).click()]);
    await chooser.setFiles(
      Object.entries(files).map(([file, text]) => ({
        name: file,
        mimeType: "",
        buffer: Buffer.from(text),
      })),
    );
  }
  async function downloadBy(name: string): Promise<Buffer> {
    const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
    return readFileSync(await download.path());
  }
  const marks = page.locator(".marks-points tbody td:nth-child(2)");
  const bringClass = () => choose("Choose files", { "class.zip": ZIP, "grades.csv": GRADEBOOK });
  const bringChecks = () =>
    choose("Choose hidden checks", { "word-primes.checks.ts": HIDDEN_CHECKS });

  await page.goto("marks/");
  await bringClass();
  await button(TITLE).click();
  await bringChecks();
  await page.locator(".marks-status").getByRole("button", { name: "Cancel" }).click();
  await button("Mark again").click();
  await expect(marks).toHaveText(["17.78", "", "", /^\s*\d/, "none yet"], MARKING);
  await expect(page.getByText("2 students in the gradebook have this name.")).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.getByLabel("Whose is Ann Lee_72?").selectOption("al2@example.edu");
  await button("Give them the mark").click();

  await page.locator(".marks-points").getByRole("button", { name: "Bo Ek" }).click();
  await button("Step through this case").click();
  await expect(page.getByLabel("Your code on the failing case")).toBeVisible();
  await page.getByLabel("Points for").fill("16,5");
  await page.getByLabel("Comment for the student").fill("=Five attempts, <b>not</b> four.");
  await expectAccessible(page, "dialog[open]");

  await page.reload();
  await expect(page.getByText("This browser keeps your changes for 1 student")).toBeVisible();
  await bringChecks();
  await bringClass();
  await expect(marks).toHaveText(["17.78", "", "20", "16.5", "none yet"], MARKING);
  const csv = (await downloadBy("Download CSV")).toString();
  expect(csv).toContain(
    "Ann,Lee,002,,,al1@example.edu,,1804300000\r\nAnn,Lee,003,,,al2@example.edu,20,",
  );
  const feedback = unzipSync(await downloadBy("Download feedback"));
  expect(strFromU8(feedback["Bo Ek_73_assignsubmission_file_feedback.txt"])).toMatch(
    /Mark: 16.5 out of 40[^]*<b>not<\/b> four[^]*Failed: /,
  );
  expect((await downloadBy("Download changes")).toString()).toContain("points: 16.5");

  await page.goto("progress/");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: /^Export/ }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).not.toContain("Bo Ek");
});
