// Seeking in a run of a million steps, against a run of a thousand that draws the same pictures.
import type { Locator, Page } from "@playwright/test";
import { withBook } from "./book.ts";
import { hold, median, percentile, report } from "./figures.ts";
import { INSERTION_SORT } from "./reference.ts";

const VIEWS = ["bars", "memory"];
/** Sorting this many reversed values takes about a thousand steps. */
const INPUT = Array.from({ length: 25 }, (_, index) => index + 1);
const SEEKS_A_TURN = 10;
const TURNS = 30;

const program = (sorts: number): string => `function sort(a) {
  for (let round = 0; round < ${sorts}; round++) {
    a.reverse();
    insertionSort(a);
  }
}
${INSERTION_SORT}`;

const button = (cell: Locator, name: string) => cell.getByRole("button", { name, exact: true });
const slider = (cell: Locator) => cell.getByRole("slider", { name: "Step" });

/** Runs in the page. */
async function untilIdle(cell: HTMLElement): Promise<void> {
  do await new Promise((done) => setTimeout(done, 200));
  while (cell.querySelector(".stepper-action").textContent.trim() === "Stop");
}

/** Gives the first cell of the bubble sort lesson, once it has run `source` for about `steps`. */
async function cellWith(page: Page, source: string, steps: number): Promise<Locator> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("sorting/bubble-sort/", { waitUntil: "networkidle" });
  const cell = page.locator("#cell-first-sort");
  await cell.getByLabel("Input", { exact: true }).fill(INPUT.join());
  await page.keyboard.press("Enter");
  await cell.evaluate(untilIdle);
  await button(cell, "Edit").click();
  await cell.locator(".view-lines").click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.evaluate((text) => navigator.clipboard.writeText(text), source);
  await page.keyboard.press("ControlOrMeta+V");
  await cell.locator(".view-lines").getByText("insertionSort").first().waitFor();
  await button(cell, "Run").click();
  await cell.evaluate(untilIdle);
  const taken = Number(await slider(cell).getAttribute("max"));
  if (Math.abs(taken / steps - 1) > 0.05) throw new Error(`${taken} steps is not about ${steps}.`);
  return cell;
}

async function show(cell: Locator, view: string): Promise<void> {
  await button(cell, "More").click();
  await cell.getByLabel("View").selectOption(view);
  await cell.page().keyboard.press("Escape");
}

/** Runs in the page: each seek, with the render and the layout that it causes. */
async function timeSeeks(slider: HTMLInputElement, shares: number[]): Promise<number[]> {
  const times = [];
  for (const share of shares) {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 10)));
    const shown = slider.getAttribute("aria-valuetext");
    const start = performance.now();
    slider.value = String(Math.floor(share * Number(slider.max)));
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    for (let turn = 0; turn < 5; turn++) await Promise.resolve();
    if (slider.getAttribute("aria-valuetext") === shown) throw new Error("The seek was not drawn.");
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

/** Steps of the golden ratio make long jumps, both ways, and cover a run evenly. */
const sharesOf = (turn: number): number[] =>
  Array.from({ length: SEEKS_A_TURN }, (_, at) => ((turn * SEEKS_A_TURN + at + 1) * 0.618034) % 1);

await withBook(async (newPage) => {
  const cells = [
    await cellWith(await newPage(), program(1), 1000),
    await cellWith(await newPage(), program(970), 1_000_000),
  ];
  for (const view of VIEWS) {
    for (const cell of cells) await show(cell, view);
    const times: number[][] = [[], []];
    // Turn 0 warms the view up.
    for (let turn = 0; turn <= TURNS; turn++) {
      for (const [index, cell] of cells.entries()) {
        const taken = await slider(cell).evaluate(timeSeeks, sharesOf(turn));
        if (turn > 0) times[index].push(...taken);
      }
    }
    const [short, long] = times.map((each) => percentile(each, 0.95));
    hold(
      `Seek and draw ${view}, 95th percentile, 1,000,000 steps against 1,000`,
      long / short,
      1.5,
    );
    report("95th percentile in the long run", long, " ms");
    report("Median in the long run", median(times[1]), " ms");
    report("Median in the short run", median(times[0]), " ms");
  }
});
