import { readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { codeGames } from "../../../src/features/games/records.ts";
import { practiceResults } from "../../../src/features/practice/records.ts";
import { predictions, withAnswer } from "../../../src/features/prediction/index.ts";
import { readWorkFile } from "../../../src/storage/work-file.ts";
import { testBrowser } from "./visits.ts";

const V1 = readFileSync("tests/features/embed/state-v1.json", "utf8");
const SAVED = { score: 1, "draft/sum": { code: "let b;" }, "pass/sum": { code: "let a;" } };

let browser = testBrowser();
beforeEach(() => {
  vi.useFakeTimers();
  browser = testBrowser();
});
afterEach(() => void vi.useRealTimers());

async function visit(state: unknown, user?: string) {
  const page = browser.visit();
  await page.answer(state, user);
  return page;
}

/** A first visit that ends in a pass, which is left in the local copy. */
async function pass(user?: string) {
  const page = await visit(null, user);
  page.type("right");
  page.check(true);
  await page.wait();
  expect(page.last().score).toBe(1);
  return page.reports[0].state;
}

describe("saved state", () => {
  test.each([V1, JSON.parse(V1)])("of version 1 is restored, as text or as data", async (state) => {
    const page = await visit(state);
    await page.wait(20);
    expect([page.code(), page.reports]).toEqual(["let b;", []]);
    page.check(false);
    expect(page.reports).toMatchObject([
      { score: 1, state: { embed: "sum", records: JSON.parse(V1).records } },
    ]);
  });

  test.each([null, undefined, "", "{", 7, [], {}, V1.replace('"embed": "sum"', '"embed": "b"')])(
    "that is not this embed's leaves the local copy in use: %#",
    async (state) => {
      (await visit(state)).type("mine");
      const page = await visit(state);
      expect([page.store.keys(), page.code(), page.problems]).toEqual([["draft/sum"], "mine", []]);
    },
  );

  const deep = Array.from({ length: 100_000 }).reduce((inner) => [inner], []);
  test.each([
    ["nested too deeply", { ...JSON.parse(V1), deep }],
    ["nested more than 32", V1.replace('"damaged": {}', `"damaged": ${"[".repeat(100_000)}`)],
    ["a later edition", { ...JSON.parse(V1), version: 2 }],
    ["cut off", V1.slice(0, 100)],
  ])("is refused, and not replaced by a failure, for being %s", async (cause, state) => {
    const page = await visit(state);
    page.check(false);
    await page.wait();
    expect([page.problems, page.reports]).toEqual([[expect.stringContaining(cause)], []]);
  });

  test("takes the place of a local copy that is the same", async () => {
    const state = await pass();
    const page = await visit(state);
    page.type("edited");
    await page.wait();
    expect([page.last().score, browser.copied()]).toEqual([1, []]);
  });

  test("is asked for again before a first report, in case the parent's fetch failed", async () => {
    const page = await visit(null);
    page.check(false);
    await page.answer(V1);
    expect([page.reports.length, page.last()]).toEqual([1, SAVED]);
  });

  test("is not proved by a parent's repeating a report of the same visit", async () => {
    const page = await visit(null);
    page.type("first");
    await page.wait();
    page.type("second");
    await page.answer(page.reports[0].state);
    expect([page.code(), browser.visit().code()]).toEqual(["second", "second"]);
  });

  test("that another tab has reported is taken up on coming back", async () => {
    const [first, second] = [await visit(V1), await visit(V1)];
    second.type("newer");
    await second.wait();
    first.reporter.refresh();
    await first.answer(second.reports[0].state);
    expect([first.code(), first.store.other.size]).toEqual(["newer", 0]);
  });
});

describe("a slow parent", () => {
  test("hears nothing before it answers, and its code gives way only by choice", async () => {
    const page = browser.visit();
    page.type("typed early");
    page.check(false);
    page.reporter.flush();
    await page.wait(6);
    expect(page.reports).toEqual([]);
    await page.answer(V1);
    expect(page.last()).toEqual(SAVED);

    const next = await visit(V1);
    next.store.switchToOther();
    await next.wait();
    expect(next.last()).toEqual({ ...SAVED, "draft/sum": { code: "typed early" } });
    next.store.switchToOther();
    expect(next.code()).toBe("let b;");
    next.store.discardOther();
    expect(browser.copied()).toEqual([]);
  });

  test("does not undo typing that went on from its own version", async () => {
    const state = await pass();
    const page = browser.visit();
    page.type("right, and more");
    await page.answer(state);
    expect(page.last()).toMatchObject({ score: 1, "draft/sum": { code: "right, and more" } });
  });

  test("hears only of a pass after a long silence, and gets its code back", async () => {
    const page = browser.visit();
    page.type("right");
    await page.wait(60);
    expect(page.reports).toEqual([]);
    page.check(true);
    expect(page.last().score).toBe(1);
    await page.answer(V1);
    expect(page.last()).toEqual(SAVED);
  });
});

describe("a second reader in the same browser", () => {
  test("earns nothing from the first one's pass until they press Check", async () => {
    await pass();
    const page = await visit(null);
    page.type("wrong");
    await page.wait();
    expect(page.reports).toEqual([]);
    page.check(false);
    await page.wait();
    expect(page.last()).toEqual({ score: 0, "draft/sum": { code: "wrong" } });
    page.type("right");
    page.check(true);
    expect(page.last().score).toBe(1);
  });

  test("keeps their own saved state, however old", async () => {
    await pass();
    const own = JSON.parse(V1);
    delete own.records["pass/sum"];
    const page = await visit(own);
    page.check(false);
    expect(page.last()).toEqual({ score: 0, "draft/sum": { code: "let b;" } });
  });

  test("sees none of the first one's work, if the parent names its users", async () => {
    await pass("ada");
    const { store } = await visit(null, "grace");
    expect([store.keys(), store.other.size]).toEqual([[], 0]);
    const again = await visit(null, "ada");
    expect([again.code(), again.store.hasUnprovenResult]).toEqual(["right", true]);
  });

  test("finds no prediction made for them", async () => {
    (await visit(null)).store.set(predictions, "sum", withAnswer(undefined, ["3"], false));
    expect(browser.copied()).toEqual([]);
  });

  test("earns nothing from a backup, even once the parent has answered with state", async () => {
    const page = browser.visit();
    page.store.openBackup(readWorkFile(V1));
    expect([page.code(), page.store.forParent("/").score]).toEqual(["let b;", 0]);
    await page.answer({ ...JSON.parse(V1), records: {} });
    expect(page.last()).toEqual({ score: 0, "draft/sum": { code: "let b;" } });
  });
});

test("two tabs follow each other through the local copy", async () => {
  const [first, second] = [await visit(null), await visit(null)];
  first.type("one");
  second.type("two");
  expect([first.code(), browser.visit().code()]).toEqual(["two", "two"]);
});

test("a game scores once it is won, and a new game does not undo that", async () => {
  const play = (guesses: string[]) => ({ secret: "ABCD", letters: 6, gaveUp: false, guesses });
  const { store } = await visit(null);
  const scores = [["AAAA"], ["AAAA", "ABCD"], [], ["ABCD"]].map((guesses) => {
    store.set(codeGames, "g", play(guesses));
    return store.forParent("/").score;
  });
  expect(scores).toEqual([0, 1, 1, 1]);
  const next = (await visit(null)).store;
  next.set(codeGames, "g", play([]));
  expect(next.forParent("/").score, "for whoever finds the won game").toBe(0);
});

test("a finished practice task scores", async () => {
  const { store } = await visit(null);
  store.set(practiceResults, "p", { moves: 4, mistakes: 1 });
  expect(store.forParent("/").score).toBe(1);
});
