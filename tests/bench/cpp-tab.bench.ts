// What a reader's first C++ costs in a real browser: the bytes fetched, and the tab's memory.
import { existsSync, readFileSync } from "node:fs";
import type { Page, Response } from "@playwright/test";
import { withBook } from "./book.ts";
import { hold, median, report, timed } from "./figures.ts";

const PROGRAM = `#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

int main() {
  map<string, int> counts;
  string word;
  while (cin >> word) cout << word << ": " << ++counts[word] << endl;
  vector<int> sizes;
  for (const auto& entry : counts) sizes.push_back(entry.second);
  sort(sizes.begin(), sizes.end());
  cout << "Most: " << sizes.back() << endl;
}
`;
const ROUNDS = 5;

/**
 * Gives the most that the tab's process has had resident, its workers and Chromium's own code
 * included. Linux's record of that is sometimes reset, so it is read throughout.
 */
async function watchMegabytes(page: Page): Promise<() => number> {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const files = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => `/proc/${id}/status`);
  let most = 0;
  function read(): number {
    for (const file of files.filter(existsSync))
      most = Math.max(most, Number(/VmHWM:\s*(\d+)/.exec(readFileSync(file, "utf8"))?.[1] ?? 0));
    return (most * 1024) / 1e6;
  }
  setInterval(read, 20).unref();
  return read;
}

await withBook(async (newPage) => {
  const page = await newPage();
  page.setDefaultTimeout(120_000);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const field = page.getByRole("textbox", { name: "Program input" });
  await page.goto("playground/?language=cpp");
  await page.locator(".notebook-cell textarea").fill(PROGRAM);
  await page.locator(".view-lines").waitFor();

  const peakMegabytes = await watchMegabytes(page);
  const sizes: Promise<number>[] = [];
  const weigh = async (response: Response) => (await response.request().sizes()).responseBodySize;
  page.context().on("response", (response) => sizes.push(weigh(response).catch(() => 0)));
  const first = await timed(() => press("Run").then(() => field.waitFor()));
  const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  report("from the first Run to the first prompt", first, " ms");
  hold("first download for C++, from a host that compresses nothing", bytes / 1e6, 32, " MB");

  const answers: number[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    await field.fill("ada");
    const answered = page.getByText(`ada: ${round}`);
    answers.push(await timed(() => field.press("Enter").then(() => answered.waitFor())));
  }
  report("from a line of input to its answer", median(answers), " ms");
  await press("End input");
  await page.getByText(`Most: ${ROUNDS}`).waitFor();

  // Each change is compiled afresh, and what a compile leaves behind must not pile up.
  for (let round = 0; round < ROUNDS; round++) {
    await page.locator(".view-lines").click();
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.press("Enter");
    await press("Run");
    await page.getByText("Waiting for input.").waitFor();
  }
  await press("Step through");
  await page.getByRole("slider", { name: "Step" }).waitFor();
  if (existsSync("/proc")) hold("peak memory of the tab", peakMegabytes(), 600, " MB");
  else console.log("  The tab's memory is measured only on Linux.");
});
