// One real `stepbook package`, served from several folders of one host, and opened from a disk.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { madeRelative } from "../../src/site/integration/portable.ts";
import { siteFiles } from "../../src/site/site-files.ts";
import { expect, expectAccessible, HYDRATING, test } from "./fixtures.ts";
import { choose, sharedAddress } from "./notebook.ts";
import { host, startHost, stopHost, url } from "./package-host.ts";
import { expectPictures, VISITS } from "./package-visits.ts";
import { BASE, DIST } from "./site.ts";

const DEEP = "/~prof/année 1/cs1/";
const NESTED = `${DEEP}honours/`;
const LESSON = "sorting/bubble-sort/";
const ANSWER = readFileSync(`content/${LESSON}exercises/finish-bubble-sort/solution.ts`, "utf8");

test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  // This is a whole build.
  test.setTimeout(300_000);
  await startHost();
});
test.afterAll(stopHost);

test.beforeEach(() => {
  const folders = { [DEEP]: host.site, [NESTED]: host.site };
  Object.assign(host, { folders, isDown: false, requests: [] });
});

const strayRequests = () => host.requests.filter((path) => !decodeURI(path).startsWith(DEEP));
const exerciseOn = (page: Page) => page.locator("#exercise-finish-bubble-sort");
const heading = (page: Page) => page.getByRole("heading", { level: 1 });

async function checkAnswer(page: Page, id: string, answer: string): Promise<void> {
  const exercise = page.locator(`#exercise-${id}`);
  await exercise.getByRole("textbox", { name: "Your code" }).click();
  await expect(exercise.locator(".monaco-editor .view-lines")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(answer);
  await exercise.getByRole("button", { name: "Check", exact: true }).click();
  await expect(exercise).toContainText("Every check passes.", { timeout: 60_000 });
}

const passBubbleSort = (page: Page) =>
  checkAnswer(page, "finish-bubble-sort", ANSWER.replace(/\s+/g, " "));

async function searchForLesson(page: Page, base: string): Promise<void> {
  await page.keyboard.press("Control+k");
  await page.keyboard.type("bubble sort\n");
  await expect(page).toHaveURL(url(base + LESSON));
}

test("in a deep folder, it searches, edits, compiles, shares and embeds", async ({ page }) => {
  test.slow();
  await page.goto(url(`${DEEP}index.html`));
  await searchForLesson(page, DEEP);
  await passBubbleSort(page);

  await test.step("a shared step leads back to its lesson", async () => {
    await page.goto(url(`${DEEP}${LESSON}index.html`));
    await choose(page.locator("#cell-first-sort"), "Share");
    await page.goto(await sharedAddress(page));
    await expect(page.getByRole("link", { name: "Go to its lesson" })).toHaveAttribute(
      "href",
      url(`${DEEP}${LESSON}?language=typescript#cell-first-sort`),
    );
  });

  await test.step("C++ is compiled, in an embed", async () => {
    await page.goto(url(`${DEEP}embed/count-calls/?language=cpp`));
    const solution = "content/arrays/call-records/exercises/count-calls/solution.cpp";
    const code = readFileSync(solution, "utf8").replace(/(?<!>)\s+/g, " ");
    await checkAnswer(page, "count-calls", code);
    expect(host.requests.join()).toContain("_astro/compiler/");
  });

  expect(strayRequests()).toEqual([]);
});

test("in a deep folder, it teaches, revises and marks an instructor's own course", async ({
  page,
}) => {
  test.slow();
  for (const visit of VISITS) await test.step(visit.name, () => visit(page, url(DEEP)));
  expect(strayRequests()).toEqual([]);

  await test.step("the marker's changes are never taken for a course that has moved", async () => {
    host.requests = [];
    await page.goto(url(`${NESTED}progress/`), { waitUntil: "networkidle" });
    await expect(page.locator(".progress-holdings")).toHaveText("Nothing is saved yet.");
    const outside = host.requests.map(decodeURI).filter((path) => !path.startsWith(NESTED));
    expect(outside).toEqual([`${DEEP}offline-files.json`]);
  });
});

test.describe("on a host that", () => {
  // A browser looks ahead for a page's files, before the page has put its address right.
  test.use({ expectedErrors: /404|ERR_EMPTY_RESPONSE|ERR_CONNECTION|ERR_FAILED/ });

  test("does not redirect folders, it works, and at the root too", async ({ page }) => {
    host.folders["/"] = host.site;
    for (const folder of [DEEP, DEEP + LESSON, `/${LESSON}`]) {
      await page.goto(url(`${folder.slice(0, -1)}?a=1#main`));
      await expect(page).toHaveURL(url(`${folder}?a=1#main`));
      await expect(page.locator(".site-header")).toHaveCSS("position", "sticky");
      await expect(page.locator(HYDRATING)).toHaveCount(0);
    }
    await page.goto(url(`${NESTED}no/such/page/`));
    await page.getByRole("link", { name: "Go to the home page" }).click();
    await expect(page).toHaveURL(url(NESTED));
  });

  test("has two courses, nothing mixes, and work follows one that moves", async ({ page }) => {
    test.slow();
    const holdings = page.locator(".progress-holdings");
    const offer = page.getByRole("button", { name: "Copy it here" });
    const saved = page.locator(".offline").getByRole("status");
    await page.goto(url(DEEP + LESSON));
    await passBubbleSort(page);
    await page.getByRole("button", { name: "C++", exact: true }).click();

    await page.goto(url(`${NESTED}progress/`), { waitUntil: "networkidle" });
    await expect(page.locator("html")).toHaveAttribute("data-language", "typescript");
    await expect(holdings).toHaveText("Nothing is saved yet.");
    await expect(offer).toHaveCount(0);

    await test.step("the address may spell the folder in another way", async () => {
      await page.goto(url(`${DEEP.replace("~", "%7e").replace("é", "%c3%a9")}progress/`));
      await expect(holdings).toContainText("You have");
      await expect(page.locator("html")).toHaveAttribute("data-language", "cpp");
    });

    await test.step("each has its own offline copy", async () => {
      for (const base of [DEEP, NESTED]) {
        await page.goto(url(`${base}offline/`));
        await page.getByRole("button", { name: "Save for offline use" }).click();
        await expect(saved).toHaveText("Saved on this device", { timeout: 60_000 });
      }
      await page.goto(url(`${DEEP}offline/`));
      await page.getByRole("button", { name: "Remove the copy" }).click();
      await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
      host.isDown = true;
      await page.goto(url(`${NESTED}index.html`));
      await searchForLesson(page, NESTED);
      await expect(heading(page)).toHaveText("Bubble sort");
      host.isDown = false;
    });

    await test.step("next term, the work is offered", async () => {
      host.folders = { "/2027/": host.site };
      await page.goto(url("/2027/progress/"));
      await expect(page.getByText(`no longer at ${DEEP}`)).toBeVisible();
      await expect(holdings).toHaveText("Nothing is saved yet.");
      await expectAccessible(page, ".progress-moved");
      await offer.click();
      await expect(holdings).toContainText("You have");
      await page.reload({ waitUntil: "networkidle" });
      await expect(offer).toHaveCount(0);
      await page.goto(url(`/2027/${LESSON}`));
      await expect(exerciseOn(page)).toContainText("Passed");
    });
  });

  test("is down, the offline copy does all that too, with C++", async ({ page }) => {
    test.slow();
    await page.goto(url(`${DEEP}offline/`));
    await page.getByRole("checkbox", { name: "Keep the C++ compiler too" }).check();
    await page.getByRole("button", { name: "Save for offline use" }).click();
    await expect(page.getByText("The compiler is saved")).toBeVisible({ timeout: 90_000 });
    host.isDown = true;
    for (const visit of VISITS) await test.step(visit.name, () => visit(page, url(DEEP)));
  });

  test("has an ordinary build at the wrong path, it says so once", async ({ page }) => {
    host.folders = { "/moved/": DIST };
    for (const path of ["", LESSON, "embed/finish-bubble-sort/"]) {
      await page.goto(url(`/moved/${path}`), { waitUntil: "commit" });
      await expect(heading(page)).toHaveText("This site is in the wrong place");
      await expect(page.locator("body")).toContainText(
        `built for ${BASE} but is served at /moved/,`,
      );
      await expect(page.locator("body")).toContainText("stepbook build --base /moved/");
      await page.waitForTimeout(500);
      expect(host.requests.filter((each) => each === `/moved/${path}`)).toHaveLength(1);
    }
  });
});

test.describe("from a disk", () => {
  test.use({ expectedErrors: /blocked by CORS policy|ERR_FAILED/ });

  test("the lessons read in both languages, under one note", async ({ page }) => {
    await page.goto(pathToFileURL(join(host.site, "index.html")).href);
    await page.getByRole("button", { name: "C++", exact: true }).click();
    await page.getByRole("main").getByRole("link", { name: "Bubble sort" }).click();
    await expect(heading(page)).toHaveText("Bubble sort");
    await expect(page.locator("#cell-first-sort")).toContainText("void bubbleSort");
    await page.getByRole("button", { name: "TypeScript", exact: true }).click();
    await expect(page.locator("#cell-first-sort")).toContainText("function bubbleSort");

    await expect(page.locator(".notice:visible")).toHaveText([/need it to be on a web host/]);
    await expect(page.locator("main :is(button, input, select):enabled:visible")).toHaveCount(0);
    const font = '1em "Source Serif 4 Variable"';
    const faces = async (name: string) => (await document.fonts.load(name)).map((f) => f.status);
    expect(await page.evaluate(faces, font)).toEqual(["loaded"]);
    await expectAccessible(page, ".from-disk");

    await page.goto(pathToFileURL(join(host.site, "own/gnomes/index.html")).href);
    await expectPictures(page.locator("main"));
    await page.locator("a.term", { hasText: "gnome" }).click();
    await expect(page.locator(":popover-open")).toContainText("flower pots");
  });
});

test("no file of the whole book would stop it from being packaged", () => {
  const remaining = siteFiles(DIST).filter((file) =>
    madeRelative(file, readFileSync(join(DIST, file)), BASE).includes(BASE),
  );
  expect(remaining).toEqual([]);
});
