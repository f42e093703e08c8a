import type { Locator, Page } from "@playwright/test";
import { writeToken } from "../../src/features/games/rules/link.ts";
import { expect } from "./fixtures.ts";

export const linkTo = (...fields: unknown[]): string =>
  `play/${fields[0]}/#game=${writeToken(fields)}`;
export const PLANT = linkTo("bird", "plant", "Common.txt", true, "");
export const FOUR = linkTo("modwordle", "four", "Words.txt", true, "");
export const ABCD = linkTo("mastermind", "ABCD", 6, 2);

export const HYDRATED_GAME = "astro-island:not([ssr]) > .game";

export const status = (game: Page | Locator): Locator => game.locator(".game-status");
export const button = (game: Page | Locator, name: string): Locator =>
  game.getByRole("button", { name, exact: true });
export const rows = (game: Page | Locator): Locator =>
  game.getByRole("list", { name: "Guesses" }).getByRole("listitem");

export interface Hands {
  guess(page: Page, ...guesses: string[]): Promise<void>;
  press(page: Page, name: string): Promise<void>;
}

export const keyboard: Hands = {
  async guess(page, ...guesses) {
    for (const guess of guesses) await page.keyboard.type(`${guess}\n`);
  },
  /** The game's own buttons come before its board. */
  async press(page, name) {
    const hasFocus = () => button(page, name).evaluate((it) => it === document.activeElement);
    for (let i = 0; i < 8 && !(await hasFocus()); i++) await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Enter");
  },
};

export const touch: Hands = {
  async guess(page, ...guesses) {
    for (const key of guesses.flatMap((guess) => [...guess, "Enter"])) {
      await page.getByRole("group", { name: "Keyboard" }).getByText(key, { exact: true }).tap();
    }
  },
  press: (page, name) => button(page, name).tap(),
};

export async function open(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await expect(page.locator(HYDRATED_GAME)).toBeVisible();
}

export async function openOwn(page: Page, name: string, text: string): Promise<void> {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.locator(".game input[type=file]").setInputFiles(file);
}
