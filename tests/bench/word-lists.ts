// How long Bird takes, in a real browser, from a large word file to a game that is ready to play.
// After `npm run build`, run `node tests/bench/word-lists.ts`. It exits with 1 if it misses a target.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import config from "../../playwright.config.ts";
import { staticServer } from "../../scripts/static-server.ts";

// Another build can be named with its base path: `node tests/bench/word-lists.ts FOLDER /cs1/`.
const [SMALL, LARGE] = [50_000, 500_000];
const ROUNDS = 3;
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

async function measure(count: number, order: "shuffled" | "sorted") {
  const file = join(folder, "words.txt");
  writeFileSync(file, (order === "sorted" ? makeWords(count).sort() : makeWords(count)).join("\n"));
  const runs = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    await page.goto(address);
    await page.getByText("Step through the set-up").waitFor();
    const watching = page.evaluate(watch, count.toLocaleString("en"));
    await page.locator(".game input[type=file]").setInputFiles(file);
    runs.push(await watching);
    await page.close();
  }
  const times = runs.map((run) => run.ready).sort((a, b) => a - b);
  return {
    ready: times[Math.floor(ROUNDS / 2)],
    longestTask: Math.max(...runs.map((run) => run.longestTask)),
  };
}

function report(what: string, value: number, target: number, unit: string): void {
  const verdict = value <= target ? "met" : "MISSED";
  console.log(
    `${what}: ${value.toFixed(1)}${unit} (at most ${target.toFixed(1)}${unit}: ${verdict})`,
  );
  if (value > target) process.exitCode = 1;
}

const [site = "dist", base = "/"] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "stepbook-bench-"));
const server = staticServer(site, base);
await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}play/bird/`;
const browser = await chromium.launch(config.use?.launchOptions);
try {
  for (const order of ["shuffled", "sorted"] as const) {
    const small = await measure(SMALL, order);
    const large = await measure(LARGE, order);
    report(`500,000 ${order} words, ready in`, large.ready, READY_MS, " ms");
    report("  against 50,000", large.ready / small.ready, GROWTH, " times");
    report("  longest task over 50 ms", large.longestTask, LONGEST_TASK_MS, " ms");
  }
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
