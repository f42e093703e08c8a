import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { newCell, newNotebook } from "../../src/features/notebook/rules/notebook.ts";
import { writeShareFragment } from "../../src/storage/share-link.ts";

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole("button", { name, exact: true });

export const cell = (page: Page, number: number): Locator =>
  page.getByRole("group", { name: `Cell ${number}`, exact: true });

export const code = (page: Page, number: number): Locator =>
  page.getByRole("textbox", { name: `Code of Cell ${number}`, exact: true });

/** The address of a notebook with these cells. A text that begins with # is a note. */
export async function notebookLink(...texts: string[]): Promise<string> {
  const cells = texts.map((text) => newCell(text.startsWith("#") ? "note" : "code", text));
  const notebook = newNotebook("Sent", cells);
  return `playground/#${await writeShareFragment({ type: "notebook", notebook, files: {} })}`;
}

export async function choose(within: Locator, item: string): Promise<void> {
  await button(within, "More").last().click();
  await button(within, item).click();
}

export async function downloadFrom(trigger: Locator): Promise<Buffer> {
  const [file] = await Promise.all([trigger.page().waitForEvent("download"), trigger.click()]);
  return readFile(await file.path());
}

export async function pickFile(trigger: Locator, name: string, text: Buffer | string) {
  const [chooser] = await Promise.all([
    trigger.page().waitForEvent("filechooser"),
    trigger.click(),
  ]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Reads the link from the open Share dialog, and closes it. */
export async function sharedAddress(page: Page): Promise<string> {
  await button(page, "Copy link").click({ trial: true });
  const address = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  return address;
}
