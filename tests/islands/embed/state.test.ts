import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { noteWin, restoreState, scoreOf, stateOf } from "../../../src/islands/embed/state.ts";
import { codeGames } from "../../../src/storage/games.ts";
import { drafts, practiceResults } from "../../../src/storage/kinds.ts";
import { testStore } from "../../storage/stores.ts";

const V1 = readFileSync("tests/islands/embed/state-v1.json", "utf8");

test.each([V1, JSON.parse(V1)])("state of version 1 is restored, as text or as data", (state) => {
  const { store } = testStore();
  restoreState(store, "sum", state);
  expect([store.get(drafts, "sum"), scoreOf(store)]).toEqual([{ code: "let b;" }, 1]);
  expect(stateOf(store, "sum", "/")).toMatchObject({
    embed: "sum",
    records: JSON.parse(V1).records,
  });
});

test.each([
  null,
  undefined,
  "",
  "{",
  7,
  [],
  { embed: "sum" },
  { ...JSON.parse(V1), embed: "other" },
])("other state changes nothing: %#", (state) => {
  const { store } = testStore();
  restoreState(store, "sum", state);
  expect(store.keys()).toEqual([]);
});

test("an answer that comes late leaves new typing alone, and still brings the pass", () => {
  const { store } = testStore();
  store.set(drafts, "sum", { code: "typed just now" });
  expect(scoreOf(store)).toBe(0);
  restoreState(store, "sum", V1);
  expect([store.get(drafts, "sum")?.code, scoreOf(store)]).toEqual(["typed just now", 1]);
});

test("a game scores once it is won, and a new game does not undo that", () => {
  const { store } = testStore();
  const scores = [["AAAA"], ["AAAA", "ABCD"], []].map((guesses) => {
    store.set(codeGames, "g", { secret: "ABCD", letters: 6, gaveUp: false, guesses });
    noteWin(store, "g");
    return scoreOf(store);
  });
  expect(scores).toEqual([0, 1, 1]);
});

test("a finished practice task scores", () => {
  const { store } = testStore();
  store.set(practiceResults, "p", { moves: 4, mistakes: 1 });
  expect(scoreOf(store)).toBe(1);
});
