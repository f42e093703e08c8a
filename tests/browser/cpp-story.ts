// The C++ story, for browsers that Playwright cannot drive. cpp.spec.ts is Chromium's.
import { ENDLESS, MISSPELT, SCORES } from "./cpp-programs.ts";

const PATIENCE_MILLISECONDS = 120_000;

export interface Driver {
  /** Takes an address relative to the book's. */
  open(path: string): Promise<unknown>;
  /** Runs a function in the page. */
  evaluate<Result>(act: (...args: string[]) => Result, ...args: string[]): Promise<Result>;
  click(selector: string): Promise<unknown>;
  /** Types a line into a field, and presses Enter. */
  enter(selector: string, line: string): Promise<unknown>;
}

export async function cppStory(page: Driver): Promise<void> {
  async function until(holds: (...args: string[]) => boolean, ...args: string[]): Promise<void> {
    const deadline = Date.now() + PATIENCE_MILLISECONDS;
    while (!(await page.evaluate(holds, ...args))) {
      if (Date.now() > deadline) {
        const text = await page.evaluate(() => document.querySelector("main").innerText);
        throw new Error(`Still waiting for ${args.join(", ")}. The page says:\n${text}`);
      }
      await new Promise((resume) => setTimeout(resume, 100));
    }
  }
  const shows = (selector: string, text = "") =>
    until((at, text) => document.querySelector(at)?.textContent.includes(text), selector, text);

  async function run(source: string): Promise<void> {
    await page.open("playground/?language=cpp");
    await shows(".notebook-cell textarea:not([readonly])");
    await page.evaluate((source) => {
      const area = document.querySelector<HTMLTextAreaElement>(".notebook-cell textarea");
      area.focus();
      area.select();
      document.execCommand("insertText", false, source);
    }, source);
    await shows(".view-lines", "main");
    await page.click(".cell-run");
  }

  await run(SCORES);
  await shows(".compiler-progress", "the C++ compiler");
  await shows(".console", "Which?");
  await page.enter(".console-field", "1");
  await shows(".console", "Score: 80");
  await page.enter(".console-field", "3");
  await shows(".problems", "Line 9.");

  await page.click(".cell-actions [aria-pressed]");
  await shows(".player-file", "main.cpp");
  for (let step = 0; step < 2; step++) await page.click("[aria-label='Step forward']");
  await shows(".player-side", "90");
  await shows(".player-code .tk", "#include");

  await run(MISSPELT);
  await shows(".problems", "scroes");
  await shows(".squiggly-error");

  await run(ENDLESS);
  await shows(".problems", "so it was stopped");
}
