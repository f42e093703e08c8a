import type { Page } from "@playwright/test";
import { ENDLESS, MISSPELT, SCORES } from "./cpp-programs.ts";
import { expect, expectAccessible, expectNoSidewaysScroll } from "./fixtures.ts";
import { test, type Host } from "./host.ts";
import { button, cell, choose, code, downloadFrom, sharedAddress } from "./notebook.ts";

test.use({ expectedErrors: /ERR_EMPTY_RESPONSE|ERR_CONNECTION|ERR_FAILED/ });

const PART = /_astro\/compiler\//;
const FOR_CPP = /_astro\/compiler[/.]|browser-(run|compiler)-worker/;
/** The first compile includes the browser's own compiling of Clang. */
const COMPILING = { timeout: 60_000 };

const fetched = (host: Host, what: RegExp) => host.requests.filter((path) => what.test(path));

async function enter(page: Page, line: string): Promise<void> {
  await page.getByRole("textbox", { name: "Program input" }).fill(line);
  await page.keyboard.press("Enter");
}

/** Replaces all of the code on show, as a paste does. */
async function paste(page: Page, text: string): Promise<void> {
  const editor = cell(page, 1).locator(".editor:visible");
  await editor.click();
  await editor.locator(".view-lines").click();
  await page.keyboard.press("ControlOrMeta+a");
  await editor.locator("textarea").evaluate((area, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

test("a student pastes C++, runs it, gives it input and steps to its bug", async ({
  page,
  host,
}) => {
  test.slow();
  const program = cell(page, 1);
  const output = program.getByRole("group", { name: "Output" });
  const problems = program.locator(".problems");

  await test.step("a TypeScript cell offers to run it, and nothing is fetched before", async () => {
    await page.goto(host.url("playground/?language=typescript"));
    await code(page, 1).fill(SCORES);
    await button(program, "Run").click();
    await expect(problems).toContainText("looks like C++");
    await expect(button(program.locator(".editor"), "Run it as C++")).toBeVisible();
    expect(fetched(host, FOR_CPP)).toEqual([]);
  });

  await test.step("the download shows its size, and can be cancelled", async () => {
    host.hangs = /compiler\/[0-7]/;
    await button(problems, "Run it as C++").click();
    await expect(program).toContainText(/\d\.\d of \d\d\.\d MB/);
    await expect(program.getByRole("progressbar")).toBeVisible();
    await expectAccessible(page, "main");
    await button(program, "Cancel").click();
    await expect(program).toContainText("Stopped before it finished.");
    host.hangs = undefined;
  });

  await test.step("it survives a dropped connection", async () => {
    host.drops = PART;
    await button(program, "Run").click();
    await expect(program).toContainText("The connection dropped");
    host.drops = undefined;
    await expect(output).toContainText("Which?", COMPILING);
    host.requests = [];
  });

  await test.step("cin asks, and the input can be ended", async () => {
    await enter(page, "1");
    await expect(output).toContainText("Score: 80");
    await page.keyboard.press("Control+d");
    await expect(output).toContainText("Bye");
  });

  let link = "";
  await test.step("a fault is named, and can be stepped to", async () => {
    await button(program, "Run").click();
    await expect(program).toContainText("Waiting for input.");
    await enter(page, "3");
    await expect(problems).toContainText(/Line 9\..*3/);
    await button(program, "Step through").click();
    await program.getByRole("slider", { name: "Step" }).press("End");
    await expect(program.locator("[data-problem]")).toContainText("scores[index]");
    await expect(program.locator(".player-code .tt").first()).toHaveText("int");
    await choose(program, "Share this step");
    link = await sharedAddress(page);
    await button(program, "Step through").click();
  });

  await test.step("Stop costs no download, and a compile error is underlined", async () => {
    await paste(page, ENDLESS);
    await button(program, "Run").click();
    await button(program, "Stop").click();
    await paste(page, MISSPELT);
    await button(program, "Run").click();
    await expect(problems).toContainText(/Line 9\..*scroes/, COMPILING);
    await expect(program.locator(".squiggly-error")).toHaveCount(1);
    await expect(program.locator(".editor-status")).toBeEmpty();
    expect(fetched(host, /compiler/)).toEqual([]);
  });

  await test.step("a link replays its step in a new page, from the cache", async () => {
    await page.goto("about:blank");
    await page.goto(link);
    await expect(program.locator("[data-problem]")).toContainText("scores[index]", COMPILING);
    expect(fetched(host, PART)).toEqual([]);
  });
});

const COPY = `#include <fstream>
#include <string>
#include "twice.h"
int main() {
  std::ifstream in("Names.txt");
  std::ofstream out("first.txt");
  std::string name;
  if (in >> name) out << twice(21);
  return 2;
}`;

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("several files make one program, which runs from a saved book", async ({ page, host }) => {
    test.slow();
    const program = cell(page, 1);
    const write = (name: string, text: string) =>
      program.getByRole("textbox", { name: `Code of ${name}` }).fill(text);

    await page.goto(host.url("offline/"));
    await button(page, "Save for offline use").click();
    await expect(page.getByText("Saved on this device", { exact: true })).toBeVisible(COMPILING);
    expect(fetched(host, PART)).toEqual([]);
    await page.getByRole("checkbox", { name: /C\+\+ compiler too \(\d\d\.\d MB/ }).check();
    await expect(page.getByText("The compiler is saved")).toBeVisible(COMPILING);
    host.drops = /./;

    await page.goto(host.url("playground/?language=cpp"));
    await write("main.cpp", COPY);
    await expect(button(program, "<<")).toBeVisible();
    await button(program, "Add a file").click();
    await page.getByLabel("Name", { exact: true }).fill("twice.hpp");
    await page.keyboard.press("Enter");
    await write("twice.hpp", "inline int twice(int n) { return 2 * m; }");
    await choose(program, "Rename twice.hpp");
    await page.getByLabel("Name", { exact: true }).fill("twice.h");
    await page.keyboard.press("Enter");
    await choose(program, "Delete twice.h");
    await button(program, "Undo").click();

    await page.reload();
    await button(program, "Run").click();
    await expect(program.locator(".problems")).toContainText("Line 1 of twice.h", COMPILING);
    await expect(program.locator(".editor-underline u:visible")).toHaveText("m");
    await expectNoSidewaysScroll(page);
    await expectAccessible(page, "main");

    await write("twice.h", "inline int twice(int n) { return 2 * n; }");
    await button(program, "Run").click();
    await expect(program).toContainText("exit code 2", COMPILING);
    await button(program, "first.txt").click();
    expect(String(await downloadFrom(button(program, "Download first.txt")))).toBe("42");
    await button(page, "Download").click();
    expect(String(await downloadFrom(button(page, "main.cpp Cell 1")))).toBe(COPY);
  });
});
