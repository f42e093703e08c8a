// What has to be on the screen together. Whole pages are measured in one call, which is quick.
import { readFileSync } from "node:fs";
import { expect, HYDRATING, test } from "./fixtures.ts";
import { button, FOUR, linkTo, open, rows, touch } from "./game-controls.ts";
import { cell, notebookLink } from "./notebook.ts";
import { openCell } from "./player.ts";
import { builtPages, DIST } from "./site.ts";

const PHONE = { width: 390, height: 740 };
const LANGUAGES = ["typescript", "cpp"];
const WHOLLY = { ratio: 0.99 };

test.use({ reducedMotion: "reduce" });

/** Runs in the page: what is amiss with each stepper, at its start, its middle and its end. */
async function stepperFaults(): Promise<string[]> {
  const frame = () => new Promise(requestAnimationFrame);
  const faults: string[] = [];
  for (const player of document.querySelectorAll(".player")) {
    if (player.closest(`[data-only]:not([data-only=${document.documentElement.dataset.language}])`))
      continue;
    const box = (selector: string) => player.querySelector(selector)?.getBoundingClientRect();
    const slider = player.querySelector<HTMLInputElement>(".player-slider")!;
    const { height } = player.getBoundingClientRect();
    for (const share of [0, 0.5, 1]) {
      slider.valueAsNumber = Math.round(share * Number(slider.max));
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      player.querySelector(".player-screen")!.scrollIntoView({ block: "end" });
      await frame().then(frame);
      const [code, line] = [
        box(".player-code")!,
        box("[data-problem]") ?? box("[aria-current=step]"),
      ];
      const ceiling = document.querySelector(".site-header")!.getBoundingClientRect().bottom;
      const checks = {
        "the code is under the header": code.top >= ceiling,
        "the current line is hidden": !line || (line.top >= code.top && line.bottom <= code.bottom),
        "the picture is squashed": box(".player-picture")!.height >= 120,
        "the controls cover the sentence":
          box(".player-commentary")!.bottom <= box(".player-controls")!.top + 1,
        "the controls are out of sight": box(".player-controls")!.bottom <= innerHeight + 1,
        "its height has changed": Math.abs(player.getBoundingClientRect().height - height) < 1,
      };
      for (const [fault, holds] of Object.entries(checks))
        if (!holds) faults.push(`${player.closest(".cell")?.id} at ${share}: ${fault}`);
    }
  }
  return faults;
}

/** Runs in the page: presents each cell that offers it, and says by how much it overflows. */
async function presentEach(): Promise<{ cell: string; overflow: number }[]> {
  const frame = () => new Promise(requestAnimationFrame);
  const results = [];
  // A window that is full screen cannot be given a size.
  document.documentElement.requestFullscreen = async () => {};
  for (const offer of document.querySelectorAll("button")) {
    if ((offer.ariaLabel ?? offer.textContent) !== "Present") continue;
    if (offer.closest(`[data-only]:not([data-only=${document.documentElement.dataset.language}])`))
      continue;
    const island = offer.closest("astro-island");
    if (island?.hasAttribute("ssr")) {
      const hydrated = new Promise((done) => island.addEventListener("astro:hydrate", done));
      offer.dispatchEvent(new Event("pointerover", { bubbles: true }));
      await hydrated;
    }
    offer.closest<HTMLElement>("[popover]")?.showPopover();
    // Preact draws the opened menu in a microtask.
    await Promise.resolve();
    offer.click();
    // The first use loads the code.
    do await frame();
    while (!document.querySelector(".presented"));
    // The type is fitted again later in that frame, before anything is painted.
    await new Promise((done) => setTimeout(done));
    const shown = document.querySelector(".presented")!;
    results.push({
      cell: shown.closest<HTMLElement>("[data-cell]")?.dataset.cell ?? shown.className,
      overflow: Math.max(shown.scrollHeight - innerHeight, shown.scrollWidth - innerWidth),
    });
    document.querySelector<HTMLElement>(".present-exit")!.click();
  }
  return results;
}

const htmlOf = (path: string): string => readFileSync(`${DIST}/${path}index.html`, "utf8");

/** Each page that has cells, once for each language that they come in. */
const ADDRESSES = builtPages().flatMap((path) => {
  const html = htmlOf(path);
  if (!html.includes("data-cell=")) return [];
  return html.includes('data-only="cpp"')
    ? LANGUAGES.map((language) => `${path}?language=${language}`)
    : path;
});

for (const path of ADDRESSES) {
  test(`/${path} has steppers that fit a phone, and cells that fit a projector`, async ({
    page,
  }) => {
    await page.setViewportSize(PHONE);
    await page.goto(path);
    for (const fold of await page.locator("summary", { hasText: "Going further" }).all())
      await fold.evaluate((label) => label.closest("details")?.toggleAttribute("open", true));
    await expect(page.locator(HYDRATING)).toHaveCount(0);
    expect(await page.evaluate(stepperFaults)).toEqual([]);

    // Or the whole lesson would be laid out again after each cell.
    await page.addStyleTag({
      content: ".prose > :not(.presented, :has(.presented)) { content-visibility: hidden }",
    });
    for (const size of [
      { width: 1920, height: 1080 },
      { width: 1024, height: 768 },
    ]) {
      await page.setViewportSize(size);
      const cells = await page.evaluate(presentEach);
      expect(cells.length).toBeGreaterThan(0);
      const overflowing = cells.filter(({ overflow }) => overflow > 0);
      expect(overflowing, `at ${size.width} by ${size.height}`).toEqual([]);
    }
  });
}

for (const language of LANGUAGES) {
  test(`a question that pauses Play is in view, and moves no control (${language})`, async ({
    page,
  }) => {
    await page.setViewportSize(PHONE);
    const find = await openCell(page, `searching/binary-search/?language=${language}`, "find");
    const { height } = (await find.root.boundingBox())!;
    // Only the controls, which stick to the foot of the window, and the code are on the screen.
    await find.root.evaluate((root) => scrollBy(0, root.getBoundingClientRect().top - 450));
    await find.button("Play").click();
    await expect(find.root.locator(".quiz-choice").last()).toBeInViewport(WHOLLY);
    for (const part of [find.root.locator(".quiz-text"), find.currentLine, find.button("Play")])
      await expect(part).toBeInViewport(WHOLLY);
    await find.root.locator(".quiz-choice").last().click();
    expect((await find.root.boundingBox())?.height).toBe(height);
  });
}

for (const language of LANGUAGES) {
  test(`the home page's Play is above the fold on a laptop (${language})`, async ({ page }) => {
    await page.goto(`?language=${language}`);
    for (const [width, height] of [
      [1280, 620],
      [1366, 650],
      [1440, 790],
      [1920, 920],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(button(page, "Play")).toBeInViewport(WHOLLY);
      await expect(page.locator(".item-label:visible").last()).toBeInViewport(WHOLLY);
    }
  });
}

test.describe("on a small phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a game's keys and the row being typed are on the screen", async ({ page }) => {
    const long = "internationally";
    const games = [
      [FOUR, "able", 4],
      [linkTo("mastermind", "ABCD", 26, 2), "AABB", 1],
      [linkTo("bird", long, "Words.txt", true, ""), "abc".repeat(5), 1],
      [linkTo("bird", "plant", "Common.txt", true, ""), "salad", 7],
    ] as const;
    for (const [address, guess, times] of games) {
      await open(page, address);
      await page.getByRole("textbox", { name: "Your guess" }).tap();
      for (let turn = 0; turn < times; turn++) await page.keyboard.type(`${guess}\n`);
      await expect(rows(page)).toHaveCount(times);
      await expect(page.getByRole("group", { name: "Keyboard" })).toBeInViewport(WHOLLY);
      await expect(page.locator(".game-entry")).toBeInViewport({ ratio: 0.95 });
      expect(await page.evaluate(() => scrollY)).toBe(0);
      for (const letters of await page.locator(".game-entry .game-tiles, .game-word").all()) {
        const feet = await letters.evaluate(({ children }) =>
          [...children].map((letter) => Math.round(letter.getBoundingClientRect().bottom)),
        );
        expect(new Set(feet).size, "rows that a word takes").toBe(1);
      }
    }
    await touch.guess(page, "plant");
    await expect(rows(page).last()).toBeInViewport({ ratio: 0.95 });
  });

  test("a table in the output scrolls sideways, and other lines wrap", async ({ page }) => {
    const source = 'console.table([{ a: "x".repeat(40), b: 2 }]);\nconsole.log("y ".repeat(90));';
    await page.goto(await notebookLink(source));
    await button(cell(page, 1), "Run").click();
    const table = page.locator(".console-table");
    await expect(table).toContainText("(index)");
    const { lines, spare } = await table.evaluate((text) => ({
      lines: new Set([...text.getClientRects()].map(({ top }) => top)).size,
      spare: text.closest(".console")!.scrollWidth - text.getBoundingClientRect().width,
    }));
    expect(lines).toBe(5);
    expect(spare).toBeLessThan(40);
  });
});

for (const language of LANGUAGES) {
  test(`on paper no line of code is cut off, and a practice is a round to do (${language})`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 480, height: 1000 });
    await page.emulateMedia({ media: "print" });
    await page.goto(`searching/binary-search/?language=${language}`);
    const cutOff = await page.locator(".code").evaluateAll((blocks) =>
      blocks
        .filter((block) => {
          const edge = (block.closest(".cell") ?? document.body).getBoundingClientRect().right;
          return (
            block.scrollWidth > block.clientWidth || block.getBoundingClientRect().right > edge
          );
        })
        .map((block) => block.textContent.slice(0, 40)),
    );
    expect(cutOff).toEqual([]);
    const round = page.locator(".practice").getByRole("table");
    await expect(round).toContainText(/The target is \d+/);
    await expect(round.getByRole("cell", { name: /\d/ })).toHaveCount(15);
  });
}
