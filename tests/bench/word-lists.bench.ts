// How long Bird takes, in a real browser, from a large word file to a game that is ready to play.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { median, report, withBook } from "./bench.ts";

const [SMALL, LARGE] = [50_000, 500_000];
const ROUNDS = 5;
const READY_MS = 3000;
const LONGEST_TASK_MS = 50;
const GROWTH = (LARGE * Math.log(LARGE)) / (SMALL * Math.log(SMALL));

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

/** Runs in the page. The browser reports only those tasks that take over 50 ms. */
function watch(count: string): Promise<{ ready: number; longestTask: number }> {
  let start = 0;
  let longestTask = 0;
  addEventListener("change", () => (start = performance.now()), true);
  new PerformanceObserver((tasks) => {
    longestTask = Math.max(longestTask, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (!document.querySelector(".game-stages")?.textContent.includes(`${count} words`)) return;
      const ready = performance.now() - start;
      setTimeout(() => resolve({ ready, longestTask }), 100);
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
      rounds.push({ ...large, growth: large.ready / small.ready });
    }
    const all = (key: string) => rounds.map((round) => round[key]);
    report(`500,000 ${order} words, ready in`, median(all("ready")), " ms", { atMost: READY_MS });
    report("  against 50,000", median(all("growth")), "×", { atMost: GROWTH });
    report("  longest task over 50 ms", Math.max(...all("longestTask")), " ms", {
      atMost: LONGEST_TASK_MS,
    });
  }
}).finally(() => rmSync(folder, { recursive: true }));
