import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { FrameLocator, Page } from "@playwright/test";
import { LARGEST } from "../features/marking/files.ts";
import { expect, expectAccessible, expectNoSidewaysScroll } from "./fixtures.ts";
import { test } from "./lms.ts";
import { downloadFrom, pickFile } from "./notebook.ts";
import { DIST } from "./site.ts";
import { blockStorage } from "./storage.ts";

// With touch the editor stays a textarea, which is quick.
test.use({ hasTouch: true, isMobile: true, viewport: { width: 900, height: 900 } });

const SHOWN_ISLAND = "astro-island:not([data-only=cpp] *)";
const REPORT = "SPLICE.reportScoreAndState";
const button = (within: FrameLocator | Page, name: string) =>
  within.getByRole("button", { name, exact: true });

async function codeIn(within: FrameLocator | Page) {
  const code = within.getByRole("textbox", { name: "Your code" });
  await expect(code).toBeEditable();
  return code;
}

test("an exercise on another origin reports its score and restores its state", async ({
  page,
  lms,
}) => {
  await page.goto("start/how-to-use/");
  await (await codeIn(page)).fill("// saved on the site itself");

  const frame = await lms.embed("find-largest");
  const code = await codeIn(frame);
  await expect(code).toHaveValue(/function largest/);
  const height = async () => (await lms.heard("lti.frameResize")).at(-1)?.height ?? 0;
  await expect.poll(height).toBeGreaterThan(300);
  const atRest = await height();
  expect(await lms.heard(REPORT), "reports of a mere visit").toEqual([]);

  const score = async () => (await lms.heard(REPORT)).at(-1)?.score;
  await button(frame, "Check").click();
  await expect.poll(score).toBe(0);
  await expect.poll(height).toBeGreaterThan(atRest);
  await code.fill(LARGEST.right);
  await button(frame, "Check").click();
  await expect.poll(score).toBe(1);
  const passed = await height();
  await code.fill(LARGEST.right + "\n".repeat(40));
  await expect.poll(height).toBeGreaterThan(passed + 400);
  await code.fill(LARGEST.right);
  await expect.poll(height, { message: "the frame shrinks again" }).toBeLessThan(passed + 100);
  await expect
    .poll(async () => JSON.stringify((await lms.heard(REPORT)).at(-1)))
    .not.toContain("\\n".repeat(40));
  expect(JSON.stringify(await page.evaluate("heard"))).not.toContain("on the site itself");

  await page.reload();
  await expect(code).toHaveValue(LARGEST.right);
  await expect(frame.locator(".exercise-passed")).toHaveText("Passed");
  await expect(frame.getByText("Saved in this browser")).toHaveCount(0);

  // It came from the parent, and from nowhere else.
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(await codeIn(frame)).toHaveValue(/let best/);
  await page.goto("start/how-to-use/");
  await expect(await codeIn(page)).toHaveValue("// saved on the site itself");
});

test("state is taken only from the parent, in answer to the question", async ({
  page,
  lms,
  baseURL,
}) => {
  const embed = `<iframe src="${baseURL}embed/find-largest/" width="800" height="700"></iframe>`;
  const frame = await lms.show(`${embed}<iframe name="sibling"></iframe>`, { silent: true });
  const code = await codeIn(frame);
  await expect.poll(() => lms.heard("SPLICE.getState")).not.toEqual([]);
  const [{ message_id: id }] = await lms.heard("SPLICE.getState");
  const answer = (message_id: unknown, text: string): string => {
    const records = { "draft/find-largest": { version: 1, savedAt: 1, data: { code: text } } };
    const state = { format: "stepbook-work", version: 1, embed: "find-largest", records };
    const message = { subject: "SPLICE.getState.response", message_id, state };
    return `top.frames[0].postMessage(${JSON.stringify(message)}, "*")`;
  };
  // Only the first answer that is accepted counts.
  await page.frame("sibling")!.evaluate(answer(id, "// from a sibling"));
  await page.evaluate(answer("another", "// to another question"));
  await page.evaluate(answer(id, "// from the parent"));
  await expect(code).toHaveValue("// from the parent");
});

test("under a parent that keeps nothing, work outlasts a reload and has a backup", async ({
  page,
  lms,
}) => {
  const frame = await lms.embed("find-largest", { keepsNothing: true });
  await (await codeIn(frame)).fill("// in the frame");
  await expect.poll(() => lms.heard(REPORT)).not.toEqual([]);
  await page.reload();
  await expect(await codeIn(frame)).toHaveValue("// in the frame");
  await expect(frame.getByText("Saved in this browser, which may discard it.")).toBeVisible();
  const backup = await downloadFrom(button(frame, "Download a backup"));

  await page.frames()[1].evaluate(() => localStorage.clear());
  await page.reload();
  await expect(await codeIn(frame)).toHaveValue(/let best/);
  await pickFile(button(frame, "Open a backup"), "backup.json", backup);
  await expect(await codeIn(frame)).toHaveValue("// in the frame");
});

test("neither a second student nor a slow parent changes the first student's work", async ({
  lms,
}) => {
  const last = async () => (await lms.heard(REPORT)).at(-1);
  let frame = await lms.embed("find-largest", { student: "ada" });
  await (await codeIn(frame)).fill(LARGEST.right);
  await button(frame, "Check").click();
  await expect.poll(last).toMatchObject({ score: 1 });

  frame = await lms.embed("find-largest", { student: "grace" });
  await expect(frame.getByText("Press Check to send it as yours.")).toBeVisible();
  await (await codeIn(frame)).fill("// by Grace");
  await button(frame, "Check").click();
  await expect.poll(last).toMatchObject({ score: 0 });
  expect(JSON.stringify(await lms.heard(REPORT))).not.toMatch(/"score":1|pass\//);

  frame = await lms.embed("find-largest", { student: "ada", slow: true });
  await (await codeIn(frame)).fill("// typed early");
  await button(frame, "Check").click();
  await expect(frame.locator(".exercise-headline")).toHaveText("Not yet.");
  expect(await lms.heard(REPORT)).toEqual([]);
  await lms.release();
  await expect(await codeIn(frame)).toHaveValue(LARGEST.right);
  await expect.poll(last).toMatchObject({ score: 1 });
  await button(frame, "Switch to it").click();
  await expect(await codeIn(frame)).toHaveValue("// typed early");
});

test("with a parent that never answers, the browser keeps the work for that parent alone", async ({
  page,
  lms,
}) => {
  const frame = await lms.embed("find-largest", { silent: true });
  await (await codeIn(frame)).fill("// in the frame");
  await page.reload();
  await expect(await codeIn(frame)).toHaveValue("// in the frame");
  await page.goto("embed/find-largest/");
  await expect(await codeIn(page)).toHaveValue(/function largest/);
});

test("with storage blocked, an exercise is still checked and reported", async ({ page, lms }) => {
  await page.addInitScript(blockStorage);
  const frame = await lms.embed("find-largest", { keepsNothing: true });
  await (await codeIn(frame)).fill(LARGEST.right);
  await button(frame, "Check").click();
  await expect.poll(async () => (await lms.heard(REPORT)).at(-1)?.score).toBe(1);
  await expect(frame.getByText("lost when you leave")).toBeVisible();
});

test("the copied code embeds a stepper, which keeps its input and step", async ({
  page,
  context,
  lms,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("start/how-to-use/");
  const cell = page.locator("#cell-warmer");
  await expect(cell.locator("astro-island[ssr]")).toHaveCount(0);
  await cell.getByRole("button", { name: "More" }).click();
  await expect(cell.getByRole("button", { name: "Copy embed code" })).toBeHidden();
  await page.keyboard.press("Escape");
  await page.getByRole("switch", { name: "Copy embed code" }).check();
  await page.reload();
  await expect(cell.locator("astro-island[ssr]")).toHaveCount(0);
  await cell.getByRole("button", { name: "More" }).click();
  await cell.getByRole("button", { name: "Copy embed code" }).click();
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  await expectAccessible(page, "dialog[open]");
  const html = await page.evaluate(() => navigator.clipboard.readText());
  expect(html).toContain("/embed/start-how-to-use-warmer/");

  const frame = await lms.show(html);
  await expect(frame.locator(SHOWN_ISLAND)).not.toHaveAttribute("ssr");
  await button(frame, "Step forward").click();
  const slider = frame.getByRole("slider", { name: "Step" });
  await expect(slider).toHaveValue("1");

  await frame.getByRole("textbox", { name: "Input" }).fill("3, 8, 4");
  await button(frame, "Step forward").click({ clickCount: 3 });
  await expect(slider).toHaveValue("3");
  await expect
    .poll(async () => JSON.stringify((await lms.heard(REPORT)).at(-1)?.state))
    .toContain('"step":3');
  await page.reload();
  await expect(frame.getByRole("img")).toHaveAccessibleName(/: 3, 8, 4\./);
  await expect(frame.getByRole("textbox", { name: "Input" })).toHaveValue("3, 8, 4");
  await expect(slider).toHaveValue("3");
});

test("a prediction scores by its first choice, even across a reload", async ({ page, lms }) => {
  const frame = await lms.embed("start-how-to-use-steady");
  await expect(frame.locator(SHOWN_ISLAND)).not.toHaveAttribute("ssr");
  const choice = (text: string) => frame.locator(".predict-choice:visible", { hasText: text });
  await choice("3").click();
  await expect.poll(async () => (await lms.heard(REPORT)).at(-1)?.score).toBe(0);
  await page.reload();
  await expect(choice("3")).toHaveAttribute("data-verdict", "wrong");
  await choice("1").click();
  await expect(choice("1")).toHaveAttribute("data-verdict", "right");
  await expect.poll(async () => (await lms.heard(REPORT)).at(-1)?.score).toBe(0);

  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(frame.locator(SHOWN_ISLAND)).not.toHaveAttribute("ssr");
  await choice("1").click();
  await expect.poll(async () => (await lms.heard(REPORT)).at(-1)?.score).toBe(1);
});

test("a game leaves the keyboard with the parent, and comes back as it was", async ({
  page,
  lms,
}) => {
  const frame = await lms.embed("mastermind");
  await expect(frame.locator("astro-island:not([ssr]) > .game")).toBeVisible();
  await expect(page.locator("iframe")).not.toBeFocused();
  await frame.locator(".game-input").focus();
  await page.keyboard.type("AABB\n");
  await expect.poll(async () => JSON.stringify(await lms.heard(REPORT))).toContain("AABB");
  const guess = frame.getByRole("list", { name: "Guesses" }).getByRole("listitem").first();
  const played = await guess.innerText();
  await page.reload();
  await expect(guess).toHaveText(played, { useInnerText: true });
});

// Every cell is tested in its lesson, so a sample shows that the frame is sound.
for (const id of ["find-largest", "bird", "sorting-bubble-sort-first-sort"]) {
  test(`/embed/${id}/ is accessible and fits a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(`embed/${id}/`);
    await expect(page.locator(`${SHOWN_ISLAND}[ssr]`)).toHaveCount(0);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}

test("every exercise and game has an embed, and search has none", async () => {
  const exercises = JSON.parse(readFileSync(`${DIST}/marks/exercises.json`, "utf8"));
  const ids = [...exercises.map(({ id }: { id: string }) => id), "bird", "modwordle", "mastermind"];
  expect(readdirSync(`${DIST}/embed`)).toEqual(expect.arrayContaining(ids));
  expect(existsSync(`${DIST}/embed/index.html`)).toBe(false);
  expect(readFileSync(`${DIST}/embed/find-largest/index.html`, "utf8")).not.toContain(
    "pagefind-body",
  );
});
