import links from "../storage/fixtures/links-v1.json" with { type: "json" };
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";
import {
  button,
  cell,
  choose,
  code,
  downloadFrom,
  notebookLink,
  pickFile,
  sharedAddress,
} from "./notebook.ts";

test("the editor knows what the cells above declare", async ({ page }) => {
  // Only the first warning is shown, so the lines before it have none.
  const right = "let prev = null;\nprev = apples;\nconst all = [];\nall.push((x) => x);";
  await page.goto(await notebookLink("const apples = 3;", `${right}\nconst s: string = apples;`));
  await code(page, 2).click();
  await expect(cell(page, 2)).toContainText("Type 'number' is not assignable to type 'string'");
});

// On a touch screen the editor is a textarea, which is quick to load and can be filled.
test.describe("with the plain editor", () => {
  test.use({ hasTouch: true });

  test("cells run in turn, go stale, and name their errors", async ({ page }) => {
    await page.goto(await notebookLink("let n = 2;\nconsole.log('above');", "console.log(++n);"));
    await code(page, 1).press("Shift+Enter");
    await expect(code(page, 2)).toBeFocused();
    await page.keyboard.press("Shift+Enter");
    await expect(cell(page, 1).getByRole("log")).toHaveText("above");
    await expect(cell(page, 2).getByRole("log")).toHaveText("3");
    await expect(code(page, 3)).toBeFocused();

    await code(page, 1).fill("let n = 2;\nmissing();");
    await expect(cell(page, 2)).toContainText("Out of date");
    await button(cell(page, 2), "Run").click();
    await expect(cell(page, 2)).toContainText("Line 2 of Cell 1.");
    await expect(cell(page, 2)).not.toContainText("Out of date");
    await page.setViewportSize({ width: 320, height: 640 });
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });

  test("cells are moved, copied, deleted and brought back", async ({ page }) => {
    const texts = () =>
      page
        .getByRole("textbox", { name: /^Code/ })
        .evaluateAll((areas: HTMLTextAreaElement[]) => areas.map(({ value }) => value).join(" "));
    await page.goto(await notebookLink("a", "b"));
    await choose(cell(page, 1), "Move down");
    await expect(cell(page, 2)).toBeFocused();
    await choose(cell(page, 1), "Duplicate");
    await choose(cell(page, 3), "Delete");
    await expect.poll(texts).toBe("b b");
    await page.keyboard.press("Enter");
    await button(page, "Add a note").click();
    await page.getByRole("textbox", { name: "Text of Cell 4" }).fill("# Mine");
    await page.reload();
    await expect.poll(texts).toBe("b b a");
    await expect(page.getByRole("heading", { name: "Mine" })).toBeVisible();
  });

  test("a cell reads typed input and an attached file", async ({ page }) => {
    const text = 'import { readFile, readLine } from "stepbook";\nconst name = readLine("File? ");';
    await page.goto(await notebookLink(text, "console.log(readFile(name));"));
    await button(page, "Files").click();
    await pickFile(button(page, "Attach files"), "a.bin", "\0\x01");
    await expect(page.getByRole("dialog")).toContainText(
      "Cannot read a.bin: it is not a text file",
    );
    await pickFile(button(page, "Attach files"), "a.txt", "from the file");
    await expect(button(page, "Remove a.txt")).toBeVisible();
    await button(page, "Close").click();
    await button(page, "Run all").click();
    await expect(page.getByLabel("Program input")).toBeFocused();
    await page.keyboard.type("a.txt\n");
    await expect(cell(page, 1)).toContainText("Finished.");
    await button(cell(page, 2), "Run").click();
    await expect(cell(page, 2).getByRole("log")).toHaveText("from the file");
  });

  test("neither a link nor a file replaces the reader's notebook", async ({ page }) => {
    await page.goto("playground/");
    await page.getByLabel("Notebook title").fill("Homework");
    const file = await downloadFrom(button(page, "Download"));
    await code(page, 2).fill("// mine");
    await page.goto(await notebookLink("// theirs"));
    await code(page, 1).fill("// theirs, changed");
    await button(page, "Notebooks").click();
    await pickFile(button(page, "Open a .ts or .cpp file"), "homework.ts", file);
    await expect(code(page, 2)).toHaveValue(/const scores/);

    await button(page, "Notebooks").click();
    await button(page, "Delete Sent").click();
    await button(page, "Undo").click();
    await expect(page.getByRole("button", { name: /^Delete/ })).toHaveCount(3);
    await expectAccessible(page, "dialog[open]");
    await page
      .getByRole("button", { name: /^Homework/ })
      .last()
      .click();
    await expect(code(page, 2)).toHaveValue("// mine");
  });

  test("a shared step opens at that step, with the same random numbers", async ({ page }) => {
    await page.goto(
      await notebookLink("let x = 0;", "for (let i = 0; i < 30; i++) x = Math.random();"),
    );
    await button(cell(page, 2), "Step through").click();
    await page.getByRole("slider", { name: "Step" }).fill("41");
    const variables = page.getByRole("group", { name: /^Variables/ }).first();
    await expect(variables).toContainText("0.");
    const seen = await variables.textContent();
    await choose(cell(page, 2), "Share this step");
    const address = await sharedAddress(page);
    await page.goto("progress/");
    await page.goto(address);
    await expect(page.getByRole("slider", { name: "Step" })).toHaveValue("41");
    await expect(variables).toHaveText(seen ?? "");
  });

  test("a recursion 3,000 deep finishes and is stepped, and an endless one is named", async ({
    page,
  }) => {
    const sum = "const sum = (n: number): number => (n ? n + [n - 1].map(sum)[0] : 0);";
    await page.goto(await notebookLink(`${sum}\nconsole.log(sum(3000));`, "sum(-1);"));
    await button(cell(page, 2), "Run").click();
    await expect(cell(page, 2)).toContainText("Calls were nested more than 10,000 deep");
    await button(cell(page, 1), "Step through").click();
    const slider = page.getByRole("slider", { name: "Step" });
    await expect(slider).toHaveAttribute("max", "6004");
    await slider.press("End");
    await expect(cell(page, 1).getByRole("log")).toHaveText("4501500");
  });

  test("a stranger's link is harmless, and a cut-off one says so", async ({ page }) => {
    const note = "# Hi\n\n<img src=x> ![a](https://example.com/a.png) [b](javascript:alert(1))";
    await page.goto(await notebookLink(note, "while (true) {}"));
    await expect(cell(page, 1)).toContainText("<img src=x>");
    await expect(cell(page, 1).locator("img, [href^=javascript]")).toHaveCount(0);
    await Promise.all([page.waitForEvent("worker"), button(cell(page, 2), "Run").click()]);
    await button(cell(page, 2), "Stop").click();
    await expect(cell(page, 2)).toContainText("Stopped before it finished.");

    await page.goto(`playground/#${links.run.slice(0, -9)}`);
    await expect(page.getByRole("alert")).toContainText("This link is cut off");
    await page.goto(`playground/#${links.run}`);
    await expect(page.getByRole("slider", { name: "Step" })).toHaveValue("5");
  });
});
