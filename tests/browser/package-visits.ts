// Each use of course/ that takes an address from a prop, a JSON file or another page.
import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { zipOf } from "../features/marking/lms.ts";
import { expect } from "./fixtures.ts";
import { button, pickFile } from "./notebook.ts";

const OWN = "own/gnomes/";

/** There are pictures on show, and each of them loads. */
export async function expectPictures(within: Locator): Promise<void> {
  const pictures = within.locator("img:visible");
  await expect(pictures.first()).toBeVisible();
  for (const picture of await pictures.all()) {
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).toHaveJSProperty("naturalWidth", 48);
  }
}

const expectLink = (within: Locator, name: string, address: string) =>
  expect(within.getByRole("link", { name, exact: true })).toHaveJSProperty("href", address);

async function solvePuzzle(puzzle: Locator): Promise<void> {
  for (const line of ["for (", "sum +=", "}"])
    await puzzle.getByRole("toolbar").getByRole("button", { name: line }).click();
  await button(puzzle, "Check").click();
  await expect(puzzle).toContainText("Every check passes.");
}

async function readOwnLesson(page: Page, root: string): Promise<void> {
  const main = page.locator("main");
  await page.goto(root);
  await page.keyboard.press("Control+k");
  await page.keyboard.type("kabouter");
  await page.getByRole("dialog").locator(`a[href*="${OWN}"]`).first().click();
  await expect(main.locator("math mfrac")).toBeVisible();
  await main.locator(".predict-choice", { hasText: "elf" }).click();
  await expectLink(main, "this lesson", root + OWN);
  await expectPictures(main);

  await solvePuzzle(page.locator("#cell-in-order"));
  const exercise = page.locator("#exercise-add-up");
  for (const hint of ["Hint 1 of 2", "Hint 2 of 2"]) await exercise.getByText(hint).click();
  await solvePuzzle(exercise.getByRole("group", { name: "Puzzle" }));

  await main.locator("a.term", { hasText: "gnome" }).focus();
  await expect(page.locator(":popover-open")).toContainText("flower pots");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL((address) => address.href.startsWith(`${root}glossary/`));
  await expectLink(main, "Gnomes", root + OWN);

  await page.goto(`${root}chapters/own/summary/`);
  await expectPictures(main);
  await expectLink(main, "bubble sort", `${root}sorting/bubble-sort/`);
}

async function presentOwnLesson(page: Page, root: string): Promise<void> {
  await page.goto(root + OWN);
  await button(page, "Present this lesson").click();
  const opened = page.waitForEvent("popup");
  await button(page, "Speaker’s window").click();
  const speaker = await opened;
  await expectPictures(speaker.getByRole("region", { name: "Notes" }));
  await expect(speaker.locator("body")).toHaveCSS("font-family", /Source Serif/);
  await speaker.keyboard.press("PageDown");
  await expectPictures(page.locator(".presented"));
  await page.keyboard.press("Escape");
}

/** It comes after `readOwnLesson`, which misses the lesson's question. */
async function revise(page: Page, root: string): Promise<void> {
  const main = page.locator("main");
  const choices = main.locator(".predict-choice");
  await page.goto(`${root}review/?chapter=own`);
  await button(page, "Start the quiz").click();
  await choices.filter({ hasText: "elf" }).click();
  await expectLink(main, "bubble sort", `${root}sorting/bubble-sort/`);
  await expectLink(main, "this lesson", root + OWN);
  await expectLink(main, "Gnomes", `${root}${OWN}#cell-whose`);
  await expectPictures(main);

  await page.goto(`${root}review/?language=cpp`);
  await main.getByRole("checkbox", { name: "Week 1" }).check();
  await main.getByRole("checkbox", { name: "Our own" }).uncheck();
  await button(page, "Start the quiz").click();
  await choices.first().click();
  await expect(page.getByRole("slider", { name: "Step" })).toBeVisible();

  await page.goto(`${root}quiz/`);
  await page.getByRole("combobox", { name: "Questions" }).selectOption("4");
  await button(page, "Make a new quiz").click();
  await expect(page.locator(".paper-sheet > ol > li")).toHaveCount(4);
}

async function markAssignment(page: Page, root: string): Promise<void> {
  const main = page.locator("main");
  await page.goto(`${root}assignments/week-1/`);
  await button(page, "Download to hand in").click();
  await expect(main).toContainText("You have no answer to hand in yet.");
  await main.locator("tbody").getByRole("link").first().click();
  await expect(page.locator("#exercise-count-calls")).toBeInViewport();

  const solution = (extension: string) =>
    readFileSync(`content/arrays/call-records/exercises/count-calls/solution.${extension}`);
  const zip = zipOf({
    "Ann Lee_72_assignsubmission_file/calls.cpp": solution("cpp"),
    "Bo Ek_73_assignsubmission_file/calls.ts": solution("ts"),
  });
  await page.goto(`${root}marks/?assignment=week-1`);
  await expect(main).toContainText("Drop the LMS’s zip");
  await pickFile(button(page, "Choose files"), "class.zip", zip);
  const marks = page.locator(".marks-points tbody td:nth-child(2)");
  await expect(marks).toHaveText(["10", "10"], { timeout: 90_000 });
  await button(page, "Compare answers").click();
  await expect(button(page, "Download report")).toBeVisible();
  await page.locator(".marks-points").getByRole("button", { name: "Bo Ek" }).click();
  await page.getByLabel("Comment for the student").fill("Well done.");
  await page.reload();
  await expect(main).toContainText("This browser keeps your changes for 1 student");
}

export const VISITS = [readOwnLesson, presentOwnLesson, revise, markAssignment];
