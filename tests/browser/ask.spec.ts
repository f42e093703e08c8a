import type { Locator } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll } from "./fixtures.ts";
import { test } from "./lms.ts";
import { openCell } from "./player.ts";

const PAGE = "fixtures/ask/";
const ORDER = {
  typescript: [
    "const fresh = { value: value, next: null };",
    "if (head === null) return fresh;",
    "let node = head;",
    "while (node.next !== null) {",
    "node = node.next;",
    "}",
    "node.next = fresh;",
  ],
  cpp: [
    "ListNode* fresh = new ListNode{value, nullptr};",
    "if (head == nullptr) return fresh;",
    "ListNode* node = head;",
    "while (node->next != nullptr) {",
    "node = node->next;",
    "}",
    "node->next = fresh;",
  ],
};

const offered = (puzzle: Locator, name: string) =>
  puzzle.getByRole("toolbar").getByRole("button", { name, exact: true });
const placed = (puzzle: Locator) => puzzle.getByRole("option").locator("code");

test("each choice has its reply, and the first answer is kept apart", async ({ page }) => {
  const { root, button } = await openCell(page, PAGE, "one");
  await button("Heapsort").click();
  await expect(root.getByRole("status")).toContainText("Not quite. Its swaps jump");
  await page.reload();
  await button("Try again").click();
  await button("Merge sort").click();
  await expect(root.getByRole("status")).toContainText("Yes. It takes from the left");
  await expect(root).toContainText("Your first answer was wrong.");
});

test("several choices are judged together, in the reader's language", async ({ page }) => {
  const { root, button } = await openCell(page, `${PAGE}?language=cpp`, "several");
  const tick = (name: string) => root.getByRole("checkbox", { name }).press("Space");
  await button("Check").click();
  await expect(root.getByRole("status")).toHaveText("Tick at least one choice first.");
  await tick("new int[3]");
  await tick("b = a");
  await button("Check").click();
  await expect(root.getByRole("status")).toContainText("1 wrong choice and missed 1 right choice");
  await expectAccessible(page, "#cell-several");
  await button("Try again").click();
  await tick("new int[3]");
  await tick("Growing a full array");
  await button("Check").click();
  await expect(root.getByRole("status")).toHaveText("Yes, that is right.");
});

for (const language of ["typescript", "cpp"] as const)
  test(`a puzzle is solved by keyboard, and judged by its checks: ${language}`, async ({
    page,
  }) => {
    test.slow();
    await page.goto(`${PAGE}?language=${language}`);
    const puzzle = page.locator("#cell-puzzle");
    const check = puzzle.getByRole("button", { name: "Check", exact: true });
    const [make, empty, start, loop, move, close, link] = ORDER[language];
    // This is not the author's order, which makes no difference.
    const opening = [start, make, empty, loop, move];
    for (const line of opening) await offered(puzzle, line).press("Enter");
    await check.press("Enter");
    await expect(puzzle.locator(".exercise-note")).toContainText("never closed");
    for (const line of [close, link]) await offered(puzzle, line).press("Enter");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Shift+ArrowUp");
    await expect(placed(puzzle)).toHaveText([...opening, link, close]);
    await check.press("Enter");
    await expect(puzzle.getByText("Step through this case")).toBeVisible({ timeout: 60_000 });

    await puzzle.getByRole("option", { selected: true }).press("Shift+ArrowDown");
    await check.press("Enter");
    await expect(puzzle).toContainText("Every check passes.");
    await expectAccessible(page, "#cell-puzzle");
    await page.reload();
    await expect(placed(puzzle)).toHaveText([...opening, close, link]);
    await expect(puzzle.locator(".exercise-passed")).toHaveText("Solved");
  });

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test("lines are tapped in, and dragged by finger or mouse", async ({ page }) => {
    await page.goto(PAGE);
    const puzzle = page.locator("#cell-puzzle");
    const [a, b, c] = ORDER.typescript;
    for (const line of [a, b, c]) await offered(puzzle, line).tap();
    await expect(placed(puzzle)).toHaveText([a, b, c]);
    await expectNoSidewaysScroll(page);

    const rows = puzzle.getByRole("option");
    await rows
      .nth(1)
      .evaluate((row) => row.scrollIntoView({ block: "center", behavior: "instant" }));
    const grips = await Promise.all(
      [2, 1, 0].map((at) => rows.nth(at).locator(".puzzle-grip").boundingBox()),
    );
    const session = await page.context().newCDPSession(page);
    for (const [turn, grip] of grips.entries())
      await session.send("Input.dispatchTouchEvent", {
        type: turn === 0 ? "touchStart" : "touchMove",
        touchPoints: [{ x: grip!.x + grip!.width / 2, y: grip!.y + 4 }],
      });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(placed(puzzle)).toHaveText([c, a, b]);

    await rows.last().dragTo(rows.first(), { targetPosition: { x: 60, y: 2 } });
    await expect(placed(puzzle)).toHaveText([b, c, a]);
  });
});

test("an embedded question scores only a first answer, and a puzzle its pass", async ({ lms }) => {
  const score = async () => (await lms.heard("SPLICE.reportScoreAndState")).at(-1)?.score;
  const question = await lms.embed("fixtures-ask-one");
  await question.getByRole("button", { name: "Heapsort" }).click();
  await question.getByRole("button", { name: "Merge sort" }).click();
  await expect(question.getByText("It takes from the left on a tie.")).toBeVisible();
  await expect.poll(score).toBe(0);

  const puzzle = (await lms.embed("fixtures-ask-puzzle", { student: "other" })).locator(
    "#cell-puzzle",
  );
  for (const line of ORDER.typescript) await offered(puzzle, line).click();
  await puzzle.getByRole("button", { name: "Check", exact: true }).click();
  await expect.poll(score).toBe(1);
});
