// How long Bird takes, in a real browser, from a large word file to a game that is ready to play.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { withBook } from "./book.ts";
import { hold, median, report } from "./figures.ts";

const [SMALL, LARGE] = [50_000, 500_000];
const ROUNDS = 3;

/** Different made-up words of 3 to 12 letters, in no order and the same every time. */
function makeWords(count: number): string[] {
  let state = 1;
  const below = (limit: number): number => (state = (state * 48271) % 2147483647) % limit;
  const words = new Set<string>();
  while (words.size < count) {
    words.add(String.fromCharCode(...Array.from({ length: 3 + below(10) }, () => 97 + below(26))));
  }
  return [...words];
}

/** Runs in the page: from the choice of a file to a game that has all its words. */
function watch(count: string): Promise<number> {
  let start = 0;
  addEventListener("change", () => (start = performance.now()), true);
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector(".game-stages")?.textContent.includes(`${count} words`))
        resolve(performance.now() - start);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

async function load(newPage: () => Promise<Page>, file: string, count: number) {
  const page = await newPage();
  await page.goto("play/bird/");
  await page.getByText("Step through the set-up").waitFor();
  const watching = page.evaluate(watch, count.toLocaleString("en"));
  await page.locator(".game input[type=file]").setInputFiles(file);
  return watching.finally(() => page.close());
}

function writeWords(count: number, order: "shuffled" | "sorted"): string {
  const file = join(folder, `${count}.txt`);
  writeFileSync(file, (order === "sorted" ? makeWords(count).sort() : makeWords(count)).join("\n"));
  return file;
}

const folder = mkdtempSync(join(tmpdir(), "stepbook-bench-"));
await withBook(async (newPage) => {
  for (const order of ["shuffled", "sorted"] as const) {
    const [smallFile, largeFile] = [SMALL, LARGE].map((count) => writeWords(count, order));
    // In turn, so that both sizes meet the same machine.
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      const small = await load(newPage, smallFile, SMALL);
      const large = await load(newPage, largeFile, LARGE);
      rounds.push({ large, growth: large / small });
    }
    hold(`Ten times the words, ${order}`, median(rounds.map(({ growth }) => growth)), 12);
    report("500,000 words ready to play", median(rounds.map(({ large }) => large)), " ms");
  }
}).finally(() => rmSync(folder, { recursive: true }));
