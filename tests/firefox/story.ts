// The main story in Firefox, which Playwright cannot drive unless it is Playwright's own build.
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import puppeteer, { type Page } from "puppeteer-core";
import { ensureFirefox } from "../../scripts/setup/browser.mjs";
import { staticServer } from "../../scripts/static-server.ts";
import { cppStory } from "../browser/cpp-story.ts";
import { BASE, DIST } from "../browser/site.ts";

const server = staticServer(DIST, BASE).listen(0, "127.0.0.1");
await once(server, "listening");
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: ensureFirefox(),
  // Puppeteer sets a viewport with a command that Firefox ESR lacks.
  defaultViewport: null,
  args: ["--width=1280", "--height=1000"],
});
after(async () => {
  await browser.close();
  server.close();
});

async function open(path: string): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}${path}`);
  return page;
}

/** Puppeteer's own waits make functions from text, which the pages' policy forbids. */
async function until(page: Page, find: (...args: string[]) => unknown, ...args: string[]) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await setTimeout(50)) {
    const found = await page.evaluateHandle(find, ...args);
    if (await found.evaluate((value) => Boolean(value))) return found;
  }
  throw new Error(`Still waiting for ${args.join(" ")}`);
}

async function press(page: Page, root: string, name: string): Promise<void> {
  await page.$eval(root, (element) => element.scrollIntoView({ block: "center" }));
  await until(page, (root) => !document.querySelector(`${root} astro-island[ssr]`), root);
  const found = await until(
    page,
    (root, name) =>
      [...document.querySelectorAll(`${root} button`)].find((button) => {
        return (button.ariaLabel ?? button.textContent).trim() === name && button.checkVisibility();
      }),
    root,
    name,
  );
  await found.click();
}

const shows = (page: Page, root: string, text: string) =>
  until(page, (root, text) => document.querySelector(root)?.outerHTML.includes(text), root, text);

/** Monaco closes brackets as they are typed, and lets the closing ones be typed over. */
async function retype(page: Page, root: string, line: string): Promise<void> {
  const lines = `${root} .view-lines`;
  await until(page, (lines) => document.querySelector(lines)?.checkVisibility(), lines);
  await page.click(lines);
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(line, { delay: 15 });
}

const DOWNWARDS =
  "function sort(a) { for (let p in a) for (let i = 1; i < a.length; i++) if (a[i - 1] < a[i]) [a[i - 1], a[i]] = [a[i], a[i - 1]]; }";

test("step, edit and run a sort, and survive runaway programs", async () => {
  const page = await open("sorting/bubble-sort/");
  const cell = "#cell-first-sort";
  for (let step = 0; step < 6; step++) await press(page, cell, "Step forward");
  await shows(page, cell, "is not greater than");

  await press(page, cell, "Edit");
  await retype(page, cell, DOWNWARDS);
  await press(page, cell, "Run");
  await shows(page, cell, 'aria-label="Pause"');
  await page.focus(`${cell} input[type=range]`);
  await page.keyboard.press("End");
  await shows(page, cell, "a: 9, 7, 6, 5, 3, 2");

  for (const [source, message] of [
    ["while (true);", "1,000,000 steps"],
    ["const sum = (n) => (n ? n + sum(n - 1) : 0); throw new Error(sum(3000));", "4501500"],
    ["function f() { [1].map(f); } f();", "Calls were nested"],
  ]) {
    await press(page, cell, "Edit");
    await retype(page, cell, source);
    await press(page, cell, "Run");
    await shows(page, cell, message);
  }
});

test("fail an exercise, then pass it", async () => {
  const page = await open("start/how-to-use/");
  const exercise = "#exercise-find-largest";
  await press(page, exercise, "Check");
  await shows(page, exercise, "Step through this case");
  await page.click(`${exercise} textarea`);
  await retype(page, exercise, "const largest = (a) => Math.max(...a);");
  await press(page, exercise, "Check");
  await shows(page, exercise, "Every check passes.");
});

test("win a game of modWordle", async () => {
  const page = await open("play/modwordle/");
  await until(page, () => document.querySelector(".game [role=switch]"));
  await page.click(".game [role=switch]");
  const shown = await until(
    page,
    () => /Word: ([a-z]{4})/.exec(document.querySelector(".game").innerText)?.[1],
  );
  await page.focus(".game-input");
  await page.keyboard.type(await shown.jsonValue());
  await page.keyboard.press("Enter");
  await shows(page, ".game", "You win");
});

test("paste C++, run it, give it input, step through it and see its faults", async () => {
  const page = await open("");
  await cppStory({
    open: (path) => page.goto(new URL(BASE + path, page.url()).href),
    evaluate: (act, ...args) => page.evaluate(act, ...args) as Promise<never>,
    click: (selector) => page.click(selector),
    enter: (selector, line) => page.type(selector, `${line}\n`),
  });
});
