// The main thread's work for a keystroke and a turn of the wheel, in notebooks of 1 and 30 cells.
import { button, code, notebookLink } from "../browser/notebook.ts";
import { busyClock, report, withBook } from "./bench.ts";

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

await withBook(async (newPage) => {
  for (const cells of [1, 30]) {
    const page = await newPage();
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

    const busy = await busyClock(page);
    const cost = async (act: () => Promise<void>) => {
      const before = await busy();
      for (let turn = 0; turn < TIMES; turn++) await Promise.all([act(), page.waitForTimeout(100)]);
      return Math.round(((await busy()) - before) / TIMES);
    };
    report(
      `A keystroke, with ${cells} in the notebook`,
      await cost(() => page.keyboard.type("a")),
      " ms",
      { atMost: 50 },
    );
    report("  a turn of the wheel", await cost(() => page.mouse.wheel(0, 200)), " ms", {
      atMost: 16,
    });
    await page.close();
  }
});
