import { readFileSync } from "node:fs";
import { handedIn } from "../features/marking/files.ts";
import { downloadFrom } from "./notebook.ts";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";

// With touch the editor stays a textarea, which is quick.
test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 700 } });

/** The first compile includes the browser's own compiling of Clang. */
const COMPILING = { timeout: 60_000 };

const read = (file: string): string =>
  readFileSync(`content/arrays/call-records/exercises/count-calls/${file}`, "utf8");

const SIZEOF = read("solution.cpp").replace("< rows", "< sizeof(record) / sizeof(record[0])");
const ECHO = `#include <iostream>
int main() {
  int n, sum = 0;
  while (std::cin >> n) sum += n;
  std::cout << "Sum " << sum;
}`;

test("a student pastes C++, is told its mistake, steps it, and passes for both languages", async ({
  page,
}) => {
  test.slow();
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("arrays/call-records/");
  const exercise = page.getByRole("region", { name: "Exercise: Count a day's calls" });
  const code = exercise.getByRole("textbox", { name: "Your code" });
  const panel = exercise.locator(".exercise-panel");
  const press = (name: string) => exercise.getByRole("button", { name, exact: true }).click();

  await test.step("the paste moves to the C++ version, and fetches no compiler", async () => {
    await code.fill("// mine");
    await code.fill(SIZEOF);
    await press("Switch to C++ with this code");
    await expect(exercise).toContainText("which rows tells you");
    await expect(code).toHaveValue(SIZEOF);
    await press("Solution");
    await expect(panel.getByRole("group", { name: "One solution" })).toContainText("int total");
    expect(fetched.filter((url) => url.includes("_astro/compiler/"))).toEqual([]);
  });

  await test.step("the failing case has Clang's warning, and can be stepped", async () => {
    await press("Check");
    await expect(panel).toContainText("An array parameter is only a pointer", COMPILING);
    await press("Step through this case");
    await press("Step forward");
    await expect(panel.getByRole("slider", { name: "Step" })).toHaveValue("1");
    await expectAccessible(page, ".exercise[data-cell=count-calls]");
    await expectNoSidewaysScroll(page);
  });

  await test.step("Run tells of an error, and takes input to its end", async () => {
    await code.fill(ECHO.replace("sum = 0;", "sum = 0"));
    await press("Run");
    await expect(panel).toContainText("Line 3.");
    await code.fill(ECHO);
    await press("Run");
    await panel.getByRole("textbox", { name: "Program input" }).fill("4 5");
    await page.keyboard.press("Enter");
    await press("End input");
    await expect(panel.getByRole("log")).toContainText("Sum 9");
  });

  await test.step("the pass is kept, and the TypeScript draft with it", async () => {
    await code.fill(read("solution.cpp"));
    await press("Check");
    await expect(panel).toContainText("Every check passes.");
    await page.reload();
    await expect(code).toHaveValue(read("solution.cpp"));
    await expect(exercise.locator(".exercise-passed")).toHaveText("Passed");
    await page.goto("arrays/call-records/?language=typescript");
    await expect(code).toHaveValue("// mine");
    await expect(exercise.locator(".exercise-passed")).toHaveText("Passed in C++");
    await expect(page.locator("a[data-lesson='arrays/call-records'] .done-mark")).not.toHaveCount(
      0,
    );
  });

  await test.step("marking runs the C++ again", async () => {
    await page.goto("marks/");
    await page.getByLabel("What to mark").selectOption("arrays/call-records");
    const files = Object.entries({ Forged: SIZEOF, Right: read("solution.cpp") });
    await page
      .locator("input[type=file]")
      .first()
      .setInputFiles(
        files.map(([name, code]) => ({
          name: `${name}.json`,
          mimeType: "application/json",
          buffer: Buffer.from(handedIn(name, { "pass/count-calls.cpp": code })),
        })),
      );
    const rows = page.locator(".marks-table tbody tr");
    await expect(rows).toHaveText([/^Forged0 of/, /^Right1 of/], COMPILING);
  });
});

test("a student brings in their C++, plays it on their own words, and downloads it", async ({
  page,
}) => {
  test.slow();
  const solution = (id: string): string =>
    readFileSync(`content/projects/primes/exercises/${id}/solution.cpp`, "utf8");
  const codeOf = (id: string) =>
    page.locator(`#exercise-${id}`).getByRole("textbox", { name: "Your code" });
  await page.goto("projects/primes/?language=cpp");
  for (const id of ["random-word", "word-value"]) await codeOf(id).fill(solution(id));

  const exercise = page.locator("#exercise-word-primes");
  const code = codeOf("word-primes");
  const button = (name: string) => exercise.getByRole("button", { name, exact: true });
  await button("Bring in my answers").click();
  await expect(exercise).toContainText("Brought in wordValue, from a draft");
  const brought = await code.inputValue();
  const program = brought.replace(
    "// Your code here.",
    "cout << wordValue(random_word(filename));",
  );
  await code.fill(program);

  await button("Run").click();
  const input = exercise.getByRole("textbox", { name: "Program input" });
  await expect(input).toBeVisible(COMPILING);
  const buffer = Buffer.from("\uFEFFbird\r\n", "utf16le");
  await exercise
    .locator("input[type=file]")
    .setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer });
  await expect(exercise).toContainText("can now read mine.txt");
  await input.fill("mine.txt");
  await page.keyboard.press("Enter");
  await expect(exercise.getByRole("log")).toHaveText(/mine\.txt\s*4$/);

  await button("More").click();
  expect(String(await downloadFrom(button("Download word-primes.cpp")))).toBe(program);
});
