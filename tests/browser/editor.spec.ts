import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";

const MONACO = /\/mount\.[\w-]+\.js$/;
const SLOW = { timeout: 60_000 };

const valueOf = (page: Page) => () => page.getByTestId("events").getAttribute("data-value");

async function open(page: Page): Promise<Locator> {
  await page.goto("fixtures/editor/");
  const area = page.getByRole("textbox", { name: "Program" });
  await expect(area).toBeEditable();
  return area;
}

test("Monaco takes over the text, caret, focus and place, and knows the types", async ({
  page,
}) => {
  const arrival = Promise.withResolvers<void>();
  await page.route(MONACO, (route) => arrival.promise.then(() => route.continue()));
  const area = await open(page);
  const frame = page.locator(".editor");
  const keyword = page.locator(".editor .tk").first();
  const colour = await keyword.evaluate((span) => getComputedStyle(span).color);
  const before = { frame: await frame.boundingBox(), word: await keyword.boundingBox() };

  await area.click({ position: { x: 200, y: 12 + 22 * 3.5 } });
  await page.keyboard.type("fromAbove = ");
  arrival.resolve();
  await expect(page.locator(".editor-stand-in")).toHaveCount(0, SLOW);
  await page.keyboard.insertText("true;");
  await expect.poll(valueOf(page)).toContain('"./helper";\nfromAbove = true;\n//');

  const word = page.locator(".view-line span span", { hasText: "import" }).first();
  await expect(word).toHaveCSS("color", colour);
  expect(await frame.boundingBox()).toEqual(before.frame);
  const { x, y } = (await word.boundingBox())!;
  expect(Math.hypot(x - before.word!.x, y - before.word!.y)).toBeLessThanOrEqual(1);

  // The only warning: so the imports resolve, and the declaration above has its type.
  await expect(page.locator(".editor-status")).toHaveText(
    "Warning Line 4: Type 'boolean' is not assignable to type 'number'.",
    SLOW,
  );
  await page.keyboard.press("Control+Enter");
  await page.keyboard.press("Shift+Enter");
  await expect(page.getByTestId("events")).toHaveText("run,advance");
  await expect(page.locator(".view-overlays .editor-problem")).toHaveCount(1);
  await expectAccessible(page, ".editor");

  await page.keyboard.type(" fromAb");
  await expect(page.locator(".suggest-widget")).toContainText("fromAbove", SLOW);
  await expect(page.locator(".suggest-widget .focused")).toHaveAccessibleName(/fromAbove: number/);
  await expectAccessible(page, ".editor");
  await page.keyboard.press("Tab");
  await expect.poll(valueOf(page)).toContain("true; fromAbove\n");

  await page.evaluate(() => (document.documentElement.dataset.theme = "dark"));
  await expect(word).toHaveCSS("color", "rgb(141, 184, 240)");

  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.locator(".editor-surface:focus-within")).toHaveCount(0);
  await page.getByRole("button", { name: "Reset" }).click();
  await expect.poll(valueOf(page)).not.toContain("true");
  await page.locator(".view-lines").click();
  await page.keyboard.press("Control+z");
  await expect.poll(valueOf(page)).toContain("true; fromAbove\n");
});

test.describe("when Monaco does not load", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("the textarea indents, runs and recognises C++", async ({ page }) => {
    await page.route(MONACO, (route) => route.abort());
    const area = await open(page);
    await area.focus();
    await page.keyboard.press("Tab");
    await expect(page.getByRole("button", { name: "Reset" })).toBeFocused();

    await area.fill("");
    await page.keyboard.type("if (a) {\nb;\n}");
    await expect(area).toHaveValue("if (a) {\n  b;\n}");
    await expect(page.locator(".editor-status")).toContainText("This plain one still works");
    await page.keyboard.press("Control+Enter");
    await expect(page.getByTestId("events")).toHaveText("run");

    await area.fill("#include <iostream>\nint main() {}");
    await expect(page.getByRole("link", { name: "From C++ to TypeScript" })).toHaveAttribute(
      "href",
      new URL("../../start/how-to-use/#from-c-to-typescript", page.url()).href.replace(
        /^.*?\/\/[^/]+/,
        "",
      ),
    );
  });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 640 } });

  test("symbol keys type at the caret, and Monaco is never fetched", async ({ page }) => {
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    const area = await open(page);
    await area.tap();
    await area.fill("a");
    for (const name of ["[", "]"]) await page.getByRole("button", { name, exact: true }).tap();
    await expect(area).toHaveValue("a[]");
    await expect(area).toBeFocused();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page, ".editor");
    expect(requests.filter((url) => MONACO.test(url))).toEqual([]);
  });
});
