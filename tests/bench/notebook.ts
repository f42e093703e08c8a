// The main thread's work for a keystroke and a turn of the wheel, in notebooks of 1 and 30 cells.
// It uses the build that `npm run test:browser` leaves.
import { chromium } from "@playwright/test";
import config from "../../playwright.config.ts";
import { staticServer } from "../../scripts/static-server.ts";
import { button, code, notebookLink } from "../browser/notebook.ts";
import { BASE, DIST, PORT } from "../browser/site.ts";

const TIMES = 40;

const cellText = (n: number) => `function sum${n}(a: number[]): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) {
    if (a[i] > ${n}) {
      total += a[i];
    }
  }
  return total;
}
console.log(sum${n}([1, 20, 300]));
// `;

const server = staticServer(DIST, BASE).listen(PORT, "127.0.0.1");
const browser = await chromium.launch(config.use?.launchOptions);
const rows = [];
for (const cells of [1, 30]) {
  const page = await browser.newPage({ baseURL: `http://127.0.0.1:${PORT}${BASE}` });
  await page.goto(await notebookLink(...Array.from({ length: cells }, (_, n) => cellText(n))));
  await button(page, "Run all").click();
  await page
    .getByText("Finished.")
    .nth(cells - 1)
    .waitFor();
  await code(page, 1).click();
  await page.locator(".view-lines").waitFor();
  await page.keyboard.press("ControlOrMeta+End");
  await page.waitForTimeout(5000);

  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  const cost = async (act: () => Promise<void>) => {
    const before = await busy();
    for (let turn = 0; turn < TIMES; turn++) await Promise.all([act(), page.waitForTimeout(100)]);
    return Math.round(((await busy()) - before) / TIMES);
  };
  rows.push({
    cells,
    "ms a key": await cost(() => page.keyboard.type("a")),
    "ms a scroll": await cost(() => page.mouse.wheel(0, 200)),
  });
  await page.close();
}
console.table(rows);
await browser.close();
server.close();
