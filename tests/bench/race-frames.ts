// The frame rate of the lab's race with six lanes of 100 values, all of them moving.
// Run `npm run build`, then `node tests/bench/race-frames.ts [FOLDER] [BASE]`.
// It exits with 1 if the target is missed.
import { once } from "node:events";
import { existsSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { chromium, type Page } from "@playwright/test";
import config from "../../playwright.config.ts";
import { staticServer } from "../../scripts/static-server.ts";

const [site = "dist", base = "/"] = process.argv.slice(2);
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

if (!existsSync(`${site}/lab/index.html`)) throw new Error("Run `npm run build` first.");
const server = staticServer(site, base).listen(0, "127.0.0.1");
await once(server, "listening");
const browser = await chromium.launch(config.use?.launchOptions);
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 1000 } });
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}${base}lab/`);
  await startRace(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const { gaps, redrawn } = await page.evaluate(watchFrames, FRAMES);
  const { metrics } = await session.send("Performance.getMetrics");
  const busy = metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;

  const rate = (1000 * FRAMES) / gaps.reduce((sum, gap) => sum + gap);
  console.log(`Six lanes of 100: ${rate.toFixed(1)} frames a second (target ${LEAST_RATE})`);
  console.log(`Longest frame: ${Math.max(...gaps).toFixed(1)} ms`);
  console.log(`Main-thread work: ${((1000 * busy) / FRAMES).toFixed(1)} ms a frame`);
  console.log(`Lanes redrawn: ${redrawn.toFixed(1)} a frame`);
  if (rate < LEAST_RATE || redrawn < LANES.length - 0.5) process.exitCode = 1;
} finally {
  await browser.close();
  server.close();
}
