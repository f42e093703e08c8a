// The player as a reader meets it, with programs of a lesson's size.
import { median, report, withBook } from "./bench.ts";
import { button, during, openLesson, replaceCode } from "./lesson-page.ts";
import { referenceProgram } from "./reference.ts";

/** Runs in the page: from a press of Run to the frame after the player has the new run. */
async function timeRun(root: HTMLElement): Promise<number> {
  const slider = () => root.querySelector<HTMLInputElement>("input[type=range][aria-label=Step]");
  const before = slider().max;
  const start = performance.now();
  [...root.querySelectorAll("button")].find((each) => each.textContent.trim() === "Run").click();
  do await new Promise(requestAnimationFrame);
  while (slider().max === before);
  return performance.now() - start;
}

await withBook(async (newPage) => {
  const page = await newPage();
  const cell = await openLesson(page);
  report("Layout shift on load", await page.evaluate(() => window.seen.shift), "", {
    atMost: 0.02,
  });

  await cell.scrollIntoViewIfNeeded();
  const opening = await during(page, "shift", async () => {
    await button(cell, "Edit").click();
    await cell.locator(".view-lines").waitFor();
  });
  report("Layout shift on opening the editor", opening, "", { atMost: 0.02 });
  await button(cell, "Run").click();

  const firstFrames = [];
  for (let round = 1; round <= 6; round++) {
    await replaceCode(
      page,
      cell,
      referenceProgram(0).replace("var key", `${"i;".repeat(round)} var key`),
    );
    firstFrames.push(await cell.evaluate(timeRun));
  }
  report("Run to first frame", median(firstFrames.slice(1)), " ms", { atMost: 100 });

  const exercise = page.locator("#exercise-bubble-stop-early");
  await exercise.scrollIntoViewIfNeeded();
  await page.waitForTimeout(1000);
  const checking = await during(page, "longestTask", async () => {
    await button(exercise, "Check").click();
    await exercise.getByRole("button", { name: "Step through this case" }).waitFor();
  });
  report("Longest task over 50 ms while checking", checking, " ms", { atMost: 50 });
});
