import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures.ts";

/** Opens a page and finds one of its cells, once that can be used. */
export async function openCell(page: Page, path: string, id: string) {
  await page.goto(path);
  const root = page.locator(`#cell-${id}`);
  await expect(root.locator("astro-island[ssr]")).toHaveCount(0);
  const button = (name: string): Locator => root.getByRole("button", { name, exact: true });
  const slider = root.getByRole("slider", { name: "Step" });
  return {
    root,
    button,
    slider,
    picture: root.getByRole("img"),
    sentence: root.locator(".player-sentence"),
    currentLine: root.locator("[aria-current=step]"),
    toEnd: () => slider.press("End"),
    async type(label: string, text: string): Promise<void> {
      await root.getByLabel(label, { exact: true }).fill(text);
      await page.keyboard.press("Enter");
    },
    async choose(setting: string, choice: string): Promise<void> {
      await button("More").click();
      await root.getByRole("combobox", { name: setting }).selectOption({ label: choice });
      await page.keyboard.press("Escape");
    },
    /** Replaces the code and runs it. On a touch screen the editor is a plain textarea. */
    async run(source: string): Promise<void> {
      if (await button("Edit").isVisible()) await button("Edit").click();
      await root.locator("textarea").fill(source);
      await button("Run").click();
    },
  };
}
