import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";

// With touch the editor stays a textarea, which is quick.
test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 700 } });

const solution = (path: string): string =>
  readFileSync(`content/projects/${path.replace("/", "/exercises/")}/solution.ts`, "utf8");

async function exerciseOn(page: Page, id: string) {
  const root = page.locator(`#exercise-${id}`);
  const code = root.getByRole("textbox", { name: "Your code" });
  await expect(code).toBeEditable();
  const panel = root.locator(".exercise-panel");
  const output = panel.getByRole("log").first();
  return {
    code,
    panel,
    output,
    press: (name: string) => root.getByRole("button", { name, exact: true }).click(),
    async answer(prompt: RegExp, line: string): Promise<void> {
      await expect(output).toHaveText(prompt);
      await panel.getByRole("textbox", { name: "Program input" }).fill(line);
      await page.keyboard.press("Enter");
    },
    addFile: (name: string, buffer: Buffer) =>
      panel.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer }),
  };
}

test("a student plays their own Bird on their own file, and steps a turn and the set-up", async ({
  page,
}) => {
  await page.goto("projects/bird/");
  const { code, panel, output, press, answer, addFile } = await exerciseOn(page, "bird-game");
  await code.fill(solution("bird/bird-game").replace("words.dispose();", ""));
  await press("Run");
  await answer(/Word file: $/, "Mixed.txt");
  await expect(output).toHaveText(/Word length: $/);

  await addFile("photo.png", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0]));
  await expect(panel).toContainText("Cannot read photo.png: it is not a text file.");
  await expect(output).toHaveText(/Word length: $/);
  await addFile("mine.txt", Buffer.from("\uFEFFplant\r\nox\r\n", "utf16le"));
  await answer(/^Word file: $/, "mine.txt");
  await answer(/Word length: $/, "5");
  await answer(/_ _ _ _ _\s+Guess: $/, "slate");
  await expect(output).toContainText("- O O X - Rounds played: 1 Not in the word: e s _ l a _ _");
  await expect(output.locator(".ansi-yellow")).toHaveText("t");
  await answer(/_ l a _ _\s+Guess: $/, "plant");
  await expect(output).toContainText("You win! Guesses: 2");
  await expect(panel).toContainText("never freed");

  const from = panel.getByLabel("Where to start stepping");
  const line = panel.locator("[aria-current=step]");
  await from.selectOption("3");
  await press("Step through this run");
  await press("Step forward");
  await expect(line).toContainText('readLine("Guess: ")');
  await expectAccessible(page, "#exercise-bird-game");
  await expectNoSidewaysScroll(page);
  await from.selectOption("1");
  await expect(panel.getByRole("slider", { name: "Step" })).toHaveValue("0");
  await press("Step forward");
  await expect(line).toContainText(/readLine\("Word file: "\)/);
});

test("an earlier answer is ticked off and brought in", async ({ page }) => {
  await page.goto("projects/primes/");
  expect(await page.content()).not.toContain("isPrime(int");
  const ticked = page.getByRole("navigation", { name: "Checklist" }).getByText(": passed");
  const part = await exerciseOn(page, "word-value");
  await expect(ticked).toHaveCount(0);
  await part.code.fill(solution("primes/word-value").replaceAll("first", "mine"));
  await part.press("Check");
  await expect(ticked).toHaveCount(1);

  const whole = await exerciseOn(page, "word-primes");
  await part.code.fill("function wordValue() {");
  await whole.press("Bring in my answers");
  await expect(whole.panel).toContainText("That is the answer that passed.");
  await expect(whole.code).toHaveValue(/return mine \+ last - 194/);
  await whole.press("Solution");
  await expect(whole.panel).toContainText("function isPrime(");
  await expectAccessible(page, "#exercise-word-primes");
  await expectNoSidewaysScroll(page);
});
