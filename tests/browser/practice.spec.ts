import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.ts";
import { openCell } from "./player.ts";

const PAGE = "fixtures/practice/";

/** The moves of each task, worked out here so that the page is not judged by its own answers. */
function movesFor(task: string, a: number[]): number[][] {
  const moves: number[][] = [];
  const sortRange = (lo: number, hi: number): void => {
    if (lo >= hi) return;
    const mid = Math.floor((lo + hi) / 2);
    sortRange(lo, mid);
    sortRange(mid + 1, hi);
    const merged = a.slice(lo, hi + 1).sort((x, y) => x - y);
    moves.push(...merged.map((value) => [a.indexOf(value)]));
    a.splice(lo, merged.length, ...merged);
  };
  if (task === "merge") sortRange(0, a.length - 1);
  const swap = (i: number, j: number): void => {
    if (i !== j) moves.push([i, j]);
    [a[i], a[j]] = [a[j], a[i]];
  };
  const last = a.length - 1;
  let small = 0;
  for (let i = 0; i <= last; i++) {
    if (task === "selection") swap(i, a.indexOf(Math.min(...a.slice(i))));
    if (task === "partition" && (a[i] < a[last] || i === last)) swap(small++, i);
    for (let j = 0; task === "bubble" && j < last; j++) if (a[j] > a[j + 1]) swap(j, j + 1);
    const place = a.findIndex((value) => value > a[i]);
    if (task === "insertion" && place >= 0 && place < i) {
      moves.push([i, place]);
      a.splice(place, 0, ...a.splice(i, 1));
    }
    for (let at = last - i; task === "heapify" && at >= 0;) {
      const largest = a.indexOf(Math.max(a[at], ...a.slice(2 * at + 1, 2 * at + 3)));
      swap(at, largest);
      at = largest === at ? -1 : largest;
    }
  }
  return moves;
}

const valueOf = async (place: Locator): Promise<number> =>
  Number(/: (\d+)/.exec((await place.getAttribute("aria-label")) ?? "")?.[1]);

async function pickByKeys(page: Page, index: number): Promise<void> {
  await page.keyboard.press("Home");
  for (let press = 0; press < index; press++) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
}

async function playRound(task: string, root: Locator, pick: (index: number) => Promise<void>) {
  const places = root.locator(".board-place");
  if (task !== "binary-search") {
    const values = await Promise.all((await places.all()).map(valueOf));
    for (const index of movesFor(task, values).flat()) await pick(index);
    return;
  }
  const target = Number(await root.locator(".practice-target b").textContent());
  for (let [lo, hi] = [0, (await places.count()) - 1]; lo <= hi;) {
    const mid = Math.floor((lo + hi) / 2);
    await pick(mid);
    await expect(places.nth(mid)).not.toHaveAccessibleName(/face down/);
    const value = await valueOf(places.nth(mid));
    if (value === target) return;
    [lo, hi] = value < target ? [mid + 1, hi] : [lo, mid - 1];
  }
  await root.getByRole("button", { name: "It is not there" }).press("Enter");
}

test("every task can be done by pointer, then by keyboard, and stays done", async ({ page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openCell(page, PAGE, "binary-search");
  for (const task of [
    "bubble",
    "selection",
    "insertion",
    "merge",
    "partition",
    "heapify",
    "binary-search",
  ]) {
    const root = page.locator(`#cell-${task}`);
    const places = root.locator(".board-place");
    await root.getByRole("button", { name: "Start" }).click();
    await expect(places.first()).toBeFocused();
    const edges = task === "heapify" ? (await places.count()) - 1 : 0;
    await expect(root.locator(".board .tree-edges path")).toHaveCount(edges);
    await playRound(task, root, (index) => places.nth(index).click());
    await expect(root.getByRole("status")).toContainText("with no mistakes");
    await root.getByRole("button", { name: "New round" }).press("Enter");
    await expect(root.getByText("0 moves, 0 mistakes")).toBeVisible();
    await expect(places.first()).toBeFocused();
    await playRound(task, root, (index) => pickByKeys(page, index));
    await expect(root.getByRole("status")).toContainText("with no mistakes");
  }
  await page.reload();
  await expect(page.locator(".practice-done")).toHaveCount(7);
});

test("the arrows after each line are judged by the run, with no compiler", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const { root, button } = await openCell(page, PAGE, "pointers");
  await button("Start").click();
  const box = (name: string) => root.locator(`.pointer-box[data-name="${name}"]`);
  async function draw(pointer: string, to: Locator): Promise<void> {
    await box(pointer).click();
    await to.click();
    await button("Check").click();
  }
  await draw("p", box("a"));
  await box("q").dragTo(box("b"));
  await button("Check").click();
  // `*p = *q` moves no arrow.
  await draw("p", box("b"));
  await expect(root.getByText("2 moves, 1 mistake")).toBeVisible();
  await expectAccessible(page, "#cell-pointers");
  await draw("p", box("a"));
  await expect(box("a")).toHaveText("2");
  await draw("p", box("b"));
  await draw("q", box("c"));
  await button("Check").click();
  await expect(box("b")).toHaveText("9");
  await draw("p", button("Make it null"));
  await expect(root.getByRole("status")).toContainText("1 mistake");
  await expect(root.locator(".practice-done")).toBeVisible();
  expect(fetched.filter((url) => url.includes("_astro/compiler/"))).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true });

  test("a wrong move is refused with its reason, and watching is not doing", async ({ page }) => {
    const { root, button } = await openCell(page, PAGE, "bubble");
    const height = (await root.boundingBox())?.height;
    await button("Start").tap();
    const places = root.locator(".board-place");
    const [first, third] = [await valueOf(places.nth(0)), await valueOf(places.nth(2))];
    await places.nth(0).tap();
    await places.nth(2).tap();
    const reply = root.getByRole("status");
    await expect(reply).toContainText(`only neighbours, and ${first} and ${third} are not`);
    expect(await valueOf(places.nth(0))).toBe(first);
    expect((await root.boundingBox())?.height).toBeCloseTo(height ?? 0, 0);
    await expectAccessible(page, "#cell-bubble");
    await expectNoSidewaysScroll(page);
    while (await button("Show me").isVisible()) await button("Show me").tap();
    await expect(reply).toContainText("make the moves yourself");
    await expect(root.getByText("Done", { exact: true })).toHaveCount(0);
  });

  test("a card is dragged by finger or mouse, and an insertion only leftwards", async ({
    page,
  }) => {
    const { root, button } = await openCell(page, PAGE, "insertion");
    await button("Start").tap();
    const places = root.locator(".board-place");
    await places.first().scrollIntoViewIfNeeded();
    const values = await Promise.all((await places.all()).map(valueOf));
    const [[from, to], second] = movesFor("insertion", values);
    const session = await page.context().newCDPSession(page);
    async function drag(...indexes: number[]): Promise<void> {
      for (const [turn, index] of indexes.entries()) {
        const { x = 0, y = 0 } = (await places.nth(index).boundingBox()) ?? {};
        const type = turn === 0 ? "touchStart" : "touchMove";
        await session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: [{ x: x + 15, y: y + 25 }],
        });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await drag(to, from);
    await expect(root.getByRole("status")).toContainText("never carries a value to the right");
    await drag(from, to);
    await expect(root.getByText("1 move, 1 mistake")).toBeVisible();
    await places.nth(second[0]).dragTo(places.nth(second[1]));
    await expect(root.getByText("2 moves, 1 mistake")).toBeVisible();
    await expect(root.getByRole("button", { pressed: true })).toHaveCount(0);
  });

  test("another algorithm pasted into a cell gets its own picture and questions", async ({
    page,
  }) => {
    const cell = await openCell(page, PAGE, "swaps");
    await cell.type("Input", "5, 2, 7, 4");
    await expect(cell.picture).toHaveAccessibleName(/a: 5, 2, 7, 4/);
    await expect(cell.button("Edit")).toBeVisible();
    await cell.run(readFileSync("src/algorithms/quick-sort.ts", "utf8"));
    await expect(cell.root.getByText("Will 5 be swapped")).toBeVisible();
    await expect(
      cell.root.getByRole("img", { name: /^Recursion tree of quickSort/ }),
    ).toBeVisible();
    await cell.button("Reset").click();
    await expect(cell.root.getByRole("group", { name: "Bars" })).toBeVisible();
  });
});

test("Predict mode stops the player, explains, and follows other input", async ({ page }) => {
  const cell = await openCell(page, PAGE, "swaps");
  const quiz = cell.root.getByRole("group", { name: "Predict mode" });
  await cell.button("Next question").click();
  await expect(quiz).toContainText("a[0] = 5 with a[1] = 2. Will they swap?");
  const asked = await cell.slider.inputValue();
  await cell.slider.evaluate((slider) => slider.scrollIntoView({ block: "end" }));
  await cell.button("Step forward").click();
  await expect(cell.slider).toHaveValue(asked);
  await expect(quiz).toBeInViewport({ ratio: 0.9 });
  await cell.button("They stay").click();
  await expect(quiz).toContainText("Not quite. a[0] = 5 is greater than a[1] = 2, so they swap.");
  await expect(cell.picture).toHaveAccessibleName(/a: 2, 5, 7/);
  await expect(cell.button("Next question")).toBeFocused();
  await expectAccessible(page, "#cell-swaps");

  await cell.button("Play").click();
  await cell.button("They stay").click();
  await expect(quiz).toContainText("1 of 2 right");
  await expect(cell.picture).toHaveAccessibleName(/Settled: 0 to 2\./);

  await cell.root.getByRole("textbox").first().fill("9, 4");
  await page.keyboard.press("Enter");
  await expect(cell.picture).toHaveAccessibleName(/a: 9, 4/);
  await cell.button("Next question").click();
  await expect(quiz).toContainText("a[0] = 9 with a[1] = 4");
  await cell.choose("Predict mode", "Off");
  await expect(quiz).toHaveCount(0);
  await cell.button("Step forward").click();
  await expect(cell.sentence).toContainText("is greater than");
});

test("the trees and the buckets follow the run", async ({ page }) => {
  await openCell(page, PAGE, "buckets");
  const expected = {
    probes: /Ruled out: 0 to 4/,
    calls: /Recursion tree of quickSort: [2-9] calls/,
    heap: /A heap of [2-4] values/,
    buckets: /Bucket 1: 21, 11\. Bucket 2: 12/,
  };
  for (const [id, name] of Object.entries(expected)) {
    const root = page.locator(`#cell-${id}`);
    const slider = root.getByRole("slider");
    const share = id === "buckets" ? 0.35 : 0.6;
    await slider.focus();
    await slider.fill(`${Math.round(Number(await slider.getAttribute("max")) * share)}`);
    await expect(root.getByRole("img", { name })).toBeVisible();
  }
  await expectAccessible(page, ".player");
});
