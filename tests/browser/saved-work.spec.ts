import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import type { Task } from "../../src/features/progress/rules/standing.ts";
import { LARGEST } from "../features/marking/files.ts";
import { expect, expectAccessible, HYDRATING, test } from "./fixtures.ts";
import { button, cell, code, downloadFrom, notebookLink, pickFile } from "./notebook.ts";
import { blockStorage, fillLocalStorage } from "./storage.ts";

// On a touch screen the editor is a textarea, which is quick to load and can be filled.
test.use({ hasTouch: true });

const V1 = readFileSync("tests/storage/fixtures/work-v1.json", "utf8");

function workFile(records: Record<string, unknown>, savedAt = 1000): string {
  const entries = Object.entries(records).map(([key, data]) => [
    key,
    { version: 1, savedAt, data },
  ]);
  return JSON.stringify({
    format: "stepbook-work",
    version: 1,
    records: Object.fromEntries(entries),
  });
}

async function openProgress(page: Page): Promise<void> {
  await page.goto("progress/");
  await expect(page.locator(HYDRATING)).toHaveCount(0);
}

async function openExercise(page: Page): Promise<Locator> {
  await page.goto("start/how-to-use/");
  const answer = page.locator("#exercise-find-largest").getByRole("textbox", { name: "Your code" });
  await answer.scrollIntoViewIfNeeded();
  await expect(answer).toBeEditable();
  return answer;
}

test("typing outlasts a reload, reaches other tabs, and is not run", async ({ page, context }) => {
  await page.goto(await notebookLink("", ""));
  await code(page, 1).fill("while (true) {}");
  // From inside the page, because the browser learns of its new address a moment later.
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => location.reload())]);
  await expect(code(page, 1)).toHaveValue("while (true) {}");
  await expect(button(cell(page, 1), "Run")).toBeVisible();

  const other = await context.newPage();
  await other.goto("playground/");
  await code(other, 2).fill("// from the other tab");
  await expect(code(page, 2)).toHaveValue("// from the other tab");
  await code(page, 1).fill("// from the first");
  await expect(code(other, 1)).toHaveValue("// from the first");
  await expect(code(other, 2)).toHaveValue("// from the other tab");
  expect(page.workers()).toEqual([]);
});

test("drafts from two tabs both outlast a change to their starters", async ({ page, context }) => {
  const other = await context.newPage();
  const answers = (tab: Page) => tab.getByRole("textbox", { name: /^Your code for/ });
  for (const tab of [page, other]) await tab.goto("sorting/bubble-sort/");
  for (const [index, tab] of [page, other].entries()) {
    await answers(tab).nth(index).scrollIntoViewIfNeeded();
    await answers(tab).nth(index).fill(`// from tab ${index}`);
  }
  await page.route("**/bubble-sort/", async (route) => {
    const before = await (await route.fetch()).text();
    const body = before.replaceAll("function bubbleSort", "function revised");
    expect(body).not.toBe(before);
    await route.fulfill({ body, contentType: "text/html" });
  });
  await page.reload();
  for (const index of [0, 1]) {
    await answers(page).nth(index).scrollIntoViewIfNeeded();
    await expect(answers(page).nth(index)).toHaveValue(`// from tab ${index}`);
  }
});

test("passes show on the progress page and in the navigation", async ({ page, context }) => {
  await page.goto("");
  const all: Record<string, Task[]> = JSON.parse(
    (await page.locator("#lesson-tasks").textContent()) ?? "",
  );
  const [lesson, tasks] = Object.entries(all).find(([, tasks]) => tasks.length > 0) ?? ["", []];
  const results = tasks.map(({ kind, id }) =>
    kind === "exercise"
      ? [`pass/${id}`, { code: "" }]
      : [`practice/${id}`, { moves: 1, mistakes: 0 }],
  );
  const other = await context.newPage();
  await openProgress(other);
  await pickFile(button(other, "Import"), "work.json", workFile(Object.fromEntries(results)));
  const total = Object.values(all)
    .flat()
    .filter(({ only }) => only !== "cpp").length;
  await expect(other.getByRole("region", { name: "Summary" })).toContainText(
    `${tasks.length} of ${total} done`,
  );
  await expect(page.locator(`main a[data-lesson="${lesson}"]`)).toHaveAccessibleName(/\(done\)$/);
  await expect(page.locator("main .done-mark")).toHaveCount(1);
});

test("work is imported, reset, brought back and exported", async ({ page }) => {
  await openProgress(page);
  const main = page.getByRole("main");
  await pickFile(button(page, "Import"), "work.json", V1);
  await pickFile(button(page, "Import"), "cut.json", V1.slice(0, 200));
  await expect(main).toContainText("Cannot import cut.json: it is cut off");
  await pickFile(button(page, "Import"), "old.json", workFile({ "draft/sum": { code: "older" } }));
  await expect(main).toContainText("Newer here, so the file’s is set aside: 1 draft.");

  await button(page, "Reset…").click();
  await expectAccessible(page);
  await button(page, "Reset everything").click();
  await page.reload();
  await button(page, "Undo reset").waitFor();
  await expect(main).toContainText("Nothing is saved yet.");
  await button(page, "Undo reset").click();

  const { records } = JSON.parse(String(await downloadFrom(button(page, "Export"))));
  expect(records["draft/sum"]).toEqual(JSON.parse(V1).records["draft/sum"]);
  expect(JSON.stringify(records)).toContain("older");
});

test("a damaged record is reported and kept, and harms no other", async ({ page, baseURL }) => {
  await page.goto(await notebookLink(""));
  await code(page, 1).fill("// sound");
  const key = `stepbook:${new URL(baseURL ?? "").pathname}:notebook/1`;
  await page.evaluate((key) => localStorage.setItem(key, '{"version":1,"precious'), key);
  await page.goto("playground/");
  await expect(code(page, 1)).toHaveValue("// sound");
  await page.getByRole("link", { name: "See what was kept" }).click();
  await page.getByText("Could not be read", { exact: true }).click();
  await expect(page.getByText('{"version":1,"precious')).toBeVisible();
});

test("with storage blocked, the page works and offers the export", async ({ page }) => {
  await page.addInitScript(blockStorage);
  await page.goto(await notebookLink(""));
  await code(page, 1).fill("console.log(6 * 7);");
  await expect(page.getByText("Your work cannot be saved.")).toBeVisible();
  await expect(page.locator(".notebook-state")).toContainText("Not saved");
  await button(cell(page, 1), "Run").click();
  await expect(cell(page, 1).getByRole("log")).toHaveText("42");
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  expect(String(await downloadFrom(button(page, "Export my work")))).toContain("6 * 7");
});

test("with localStorage full, the newest answer is handed in", async ({ page, context }) => {
  const answer = await openExercise(page);
  await answer.fill("// old");
  await page.evaluate(fillLocalStorage);
  await answer.fill("// the newest, which is longer");
  await openProgress(page);
  await button(page, "Hand in").click();
  await page.getByLabel("Your name").fill("Ada");
  const { records } = JSON.parse(String(await downloadFrom(button(page, "Download"))));
  expect(records["draft/find-largest"].data.code).toBe("// the newest, which is longer");
  await page.close();
  await expect(await openExercise(await context.newPage())).toHaveValue(/the newest/);
});

test("notebooks and lists saved by version 1 move out of localStorage", async ({
  page,
  baseURL,
}) => {
  const { records } = JSON.parse(V1);
  await page.goto("");
  await page.evaluate(
    ([prefix, saved]) => {
      for (const key in saved) localStorage.setItem(prefix + key, JSON.stringify(saved[key]));
    },
    [`stepbook:${new URL(baseURL ?? "").pathname}:`, records],
  );
  await page.goto("playground/");
  await expect(page.getByLabel("Notebook title")).toHaveValue(records["notebook/1234"].data.title);
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
    .not.toMatch(/notebook|word-list/);
  await openProgress(page);
  const exported = JSON.parse(String(await downloadFrom(button(page, "Export"))));
  expect(exported.records).toEqual(records);
});

test("a pass is backed up and brought back, and Undo spares another tab's answer", async ({
  page,
  context,
}) => {
  await context.addInitScript(() => {
    if (!isSecureContext) return;
    navigator.storage.persist = async () => {
      localStorage.asked = Number(localStorage.asked ?? 0) + 1;
      return false;
    };
  });
  const asked = () => page.evaluate(() => localStorage.asked);
  const progress = await context.newPage();
  await openProgress(progress);
  const answer = await openExercise(page);
  const exercise = page.locator("#exercise-find-largest");
  expect(await asked(), "requests to persist, before any work").toBeUndefined();
  await answer.fill(LARGEST.right);
  await button(exercise, "Check").click();
  await expect(exercise).toContainText("Every check passes.");
  await expect(exercise).toContainText("Saved only in this browser, which may discard it.");
  expect(String(await downloadFrom(button(exercise, "Download a backup")))).toContain("pass/");
  await expect(progress.getByRole("main")).toContainText("You have 1 passed exercise and 1 draft.");
  await expect(progress.getByRole("region", { name: "Summary" })).toContainText(/^1 of/);

  await button(exercise, "Reset").click();
  await expect(button(exercise, "Undo")).toBeVisible();
  const other = await context.newPage();
  await (await openExercise(other)).fill("// newer");
  await expect(answer).toHaveValue("// newer");
  await expect(button(exercise, "Undo")).toHaveCount(0);

  await button(exercise, "Bring that back").click();
  await expect(answer).toHaveValue(LARGEST.right);
  await expect(progress.locator("#set-aside")).toContainText("// newer");
  await button(exercise, "Undo").click();
  await expect(answer).toHaveValue("// newer");
  await expect(progress.locator("#set-aside")).toHaveCount(0);
  expect(await asked()).toBe("1");
});

test("Undo in the notebook's dialogs spares another tab's work", async ({ page, context }) => {
  await page.goto(await notebookLink(""));
  await code(page, 1).fill("// first");
  await button(page, "Files").click();
  await pickFile(button(page, "Attach files"), "a.txt", "old");
  await button(page, "Remove a.txt").click();
  await expect(button(page, "Undo")).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Files").click();
  await pickFile(button(other, "Attach files"), "a.txt", "new");
  await expect(button(page, "Undo")).toHaveCount(0);

  for (const tab of [page, other]) await button(tab, "Close").click();
  await button(page, "Notebooks").click();
  await button(page, "Delete Sent").click();
  await expect(other.locator(".notebook-state")).toContainText("Change anything");
  await code(other, 1).fill("// newer");
  await expect(button(page, "Delete Sent")).toHaveCount(1);
  await button(page, "Undo").click();
  await expect(button(page, "Delete Sent")).toHaveCount(2);
  await expect(code(other, 1)).toHaveValue("// newer");
});
