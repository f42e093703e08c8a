import { expect, test } from "./fixtures.ts";
import { openCell } from "./player.ts";

test("a long run is drawn out of sight, and the reader's picture is left alone", async ({
  page,
}) => {
  const cell = await openCell(page, "fixtures/stepper/", "sort");
  await cell.root.locator(".player-picture").evaluate((pane) => {
    window.unseen = [];
    new MutationObserver((records) => {
      for (const node of records.flatMap(({ addedNodes }) => [...addedNodes])) {
        const name = node.querySelector("[role=img]")?.getAttribute("aria-label");
        if (name) window.unseen.push({ name, isLeft: node.isConnected });
      }
    }).observe(pane, { childList: true });
  });
  await cell.type("Input", Array.from({ length: 60 }, (_, at) => 60 - at).join());
  await expect.poll(() => page.evaluate(() => window.unseen.length)).toBeGreaterThanOrEqual(4);

  const unseen = await page.evaluate(() => window.unseen);
  expect(unseen.filter(({ isLeft }) => isLeft)).toEqual([]);
  expect(new Set(unseen.map(({ name }) => name)).size).toBeGreaterThan(1);
  await expect(cell.root.getByRole("slider")).toHaveValue("0");
  await expect(cell.picture).toHaveAccessibleName(/60, 59, 58/);
});
