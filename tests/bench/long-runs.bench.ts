// The player on runs far larger than a lesson's. Give names from `LONG_RUNS` to take only those.
import { median, report, withBook } from "./bench.ts";
import { button, during, openLesson, prepare, runToEnd } from "./lesson-page.ts";
import { LONG_RUNS } from "./long-runs.ts";

/** Runs in the page: each seek, with the render and the layout that it causes. */
async function timeSeeks(slider: HTMLInputElement): Promise<number[]> {
  const times = [];
  for (let seek = 1; seek <= 100; seek++) {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30)));
    const start = performance.now();
    slider.value = String(Math.floor(((seek * 0.618034) % 1) * Number(slider.max)));
    const shown = slider.getAttribute("aria-valuetext");
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    for (let turn = 0; turn < 5; turn++) await Promise.resolve();
    if (slider.getAttribute("aria-valuetext") === shown) throw new Error("The seek was not drawn.");
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(LONG_RUNS);

await withBook(async (newPage) => {
  for (const name of wanted) {
    const page = await newPage();
    const cell = await openLesson(page);
    await prepare(page, cell, LONG_RUNS[name]);
    const running = await during(page, "longestTask", () => runToEnd(cell));

    const slider = cell.getByRole("slider", { name: "Step" });
    const steps = Number(await slider.getAttribute("max")).toLocaleString("en-GB");
    await slider.press("Home");
    const seeks = await slider.evaluate(timeSeeks);
    const playing = await during(page, "longestTask", async () => {
      await button(cell, "Play").click();
      await page.waitForTimeout(2000);
      await slider.press("End");
    });

    console.log(`${name}, ${steps} steps`);
    report("  Seek and draw, median", median(seeks), " ms", { atMost: 16 });
    report("  slowest of 100", Math.max(...seeks), " ms", { atMost: 16 });
    const late = seeks.flatMap((time, index) => (time > 16 ? index + 1 : []));
    if (late.length > 0) console.log(`  over 16 ms: seek ${late.join(", ")}`);
    report("  Longest task over 50 ms while running", running, " ms", { atMost: 50 });
    report("  while playing", playing, " ms", { atMost: 50 });
    await page.close();
  }
});
