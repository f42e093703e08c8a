// The frame rate of the lab's race with six lanes of 100 values, all of them moving.
import type { Page } from "@playwright/test";
import { busyClock, report, withBook } from "./bench.ts";

const FRAMES = 180;
/** A 60 Hz display, allowing for three dropped frames in the sample. */
const LEAST_RATE = 59;
/** Slow sorts, so that none finishes and stops being drawn while frames are counted. */
const LANES = ["Bubble", "Cocktail", "Selection", "Insertion", "Binary insertion", "Your sort"];

async function startRace(page: Page): Promise<void> {
  const race = page.getByRole("group", { name: "Race", exact: true });
  await race.getByRole("button", { name: "Step forward" }).click();
  await race.getByText("1 comparison", { exact: true }).first().waitFor();
  const ticked = page.getByRole("checkbox", { checked: true });
  while ((await ticked.count()) > 0) await ticked.first().click();
  for (const name of LANES) await page.getByRole("checkbox", { name, exact: true }).check();
  await race.getByLabel("Size").selectOption("100");
  await page.getByText("All measured").waitFor();
  await race.getByRole("button", { name: "Play" }).click();
  await race
    .getByText(/^[1-9]\d* writes$/)
    .nth(LANES.length - 1)
    .waitFor();
}

/** Runs in the page. */
async function watchFrames(count: number): Promise<{ gaps: number[]; redrawn: number }> {
  const lanes = [...document.querySelectorAll(".lab-lane")];
  const gaps: number[] = [];
  let redrawn = 0;
  let pictures = lanes.map((lane) => lane.textContent);
  let before = await new Promise(requestAnimationFrame);
  while (gaps.length < count) {
    const now = await new Promise(requestAnimationFrame);
    const next = lanes.map((lane) => lane.textContent);
    redrawn += next.filter((text, index) => text !== pictures[index]).length;
    gaps.push(now - before);
    [before, pictures] = [now, next];
  }
  return { gaps, redrawn: redrawn / count };
}

await withBook(async (newPage) => {
  const page = await newPage();
  await page.goto("lab/");
  await startRace(page);
  const busy = await busyClock(page);
  const { gaps, redrawn } = await page.evaluate(watchFrames, FRAMES);
  const rate = (1000 * FRAMES) / gaps.reduce((sum, gap) => sum + gap);
  report("Six lanes of 100", rate, " frames a second", { atLeast: LEAST_RATE });
  report("  main-thread work", (await busy()) / FRAMES, " ms a frame");
  report("  lanes redrawn", redrawn, " a frame", { atLeast: LANES.length - 0.5 });
});
