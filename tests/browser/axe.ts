import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";

const fromBuilder = createRequire(import.meta.resolve("@axe-core/playwright"));
const AXE = readFileSync(fromBuilder.resolve("axe-core/axe.min.js"), "utf8");

/** The only rules whose verdict the theme can change. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

type Options = Parameters<AxeBuilder["options"]>[0];

async function violations(page: Page, selector: string | undefined, options: Options) {
  // The builder would send its 1.3 MB of source twice a run, so it is given none to send. Legacy
  // mode spares a second page; that matters only for frames from other origins.
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(`${AXE};0`);
  }
  const axe = new AxeBuilder({ page, axeSource: ";" })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], ...options });
  const results = await (selector ? axe.include(selector) : axe).analyze();
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(" ")}: ${failureSummary}`),
  );
}

/** Puts the page in the other theme, and gives the way back. */
function flipTheme(page: Page) {
  return page.evaluateHandle(async () => {
    const { dataset } = document.documentElement;
    const chosen = dataset.theme;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const show = async (theme: string | undefined): Promise<void> => {
      if (theme) dataset.theme = theme;
      else delete dataset.theme;
      // The editor follows in the next frame, and colours that fade must have arrived.
      await new Promise(requestAnimationFrame);
      for (const fade of document.getAnimations()) if (fade instanceof CSSTransition) fade.finish();
    };
    await show((chosen ?? system) === "dark" ? "light" : "dark");
    return () => show(chosen);
  });
}

/** Axe takes a control that has scrolled half under a sticky bar for a small one. */
function unstickBars(page: Page) {
  return page.evaluateHandle(() => {
    const bars = document.querySelectorAll<HTMLElement>(".site-header, .player-controls");
    for (const { style } of bars) style.position = "relative";
    return () => bars.forEach(({ style }) => style.removeProperty("position"));
  });
}

/** What axe finds in both themes, with the WCAG 2.2 rule that it leaves off by default. */
export async function findViolations(page: Page, selector?: string): Promise<string[]> {
  const stick = await unstickBars(page);
  const found = await violations(page, selector, { rules: { "target-size": { enabled: true } } });
  const flipBack = await flipTheme(page);
  const flipped = await violations(page, selector, { runOnly: COLOUR_RULES });
  for (const undo of [flipBack, stick]) await undo.evaluate((act: () => unknown) => act());
  return [...found, ...flipped.map((violation) => `In the other theme, ${violation}`)];
}
