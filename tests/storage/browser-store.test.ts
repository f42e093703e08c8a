import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { newNotebook } from "../../src/features/notebook/rules/notebook.ts";
import { browserStore } from "../../src/storage/browser-store.ts";
import { ownLists } from "../../src/features/games/records.ts";
import { listKept } from "../../src/storage/kept.ts";
import { drafts } from "../../src/features/exercise/records.ts";
import { notebooks } from "../../src/features/notebook/records.ts";
import { resetWork, undoReset } from "../../src/features/progress/rules/reset.ts";
import type { Store, Trouble } from "../../src/storage/store.ts";
import { collectWork, readWorkFile } from "../../src/storage/work-file.ts";
import { record, testStore } from "./stores.ts";

const PREFIX = "stepbook:/cs1/:";

/** Web Storage, whose items are its only own properties. */
function webStorage() {
  const items: Record<string, string> = {};
  const state = { items, isFull: false };
  Object.setPrototypeOf(items, {
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => void delete items[key],
    setItem(key: string, text: string) {
      if (state.isFull) throw new DOMException("", "QuotaExceededError");
      items[key] = text;
    },
  });
  return state;
}

let local = webStorage();
let troubles: Trouble[] = [];
const channels: BroadcastChannel[] = [];

const newTab = () => vi.stubGlobal("sessionStorage", webStorage().items);
const openPage = (): Store => browserStore("/cs1/", (trouble) => troubles.push(trouble));

async function loadPage(): Promise<Store> {
  const store = openPage();
  await store.load();
  await store.finishWrites();
  return store;
}

beforeEach(() => {
  local = webStorage();
  troubles = [];
  newTab();
  vi.stubGlobal("localStorage", local.items);
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("addEventListener", () => undefined);
  vi.stubGlobal(
    "BroadcastChannel",
    class extends BroadcastChannel {
      constructor(name: string) {
        super(name);
        channels.push(this);
      }
    },
  );
});

afterEach(() => {
  for (const channel of channels.splice(0)) channel.close();
  vi.unstubAllGlobals();
});

test("records that version 1 left in localStorage open whole, and the large kinds move out", async () => {
  const { records } = readWorkFile(readFileSync("tests/storage/fixtures/work-v1.json"));
  for (const [key, saved] of records) local.items[PREFIX + key] = JSON.stringify(saved);
  expect(collectWork(openPage(), "").records).toEqual(records);
  await loadPage();
  expect(Object.keys(local.items).join()).not.toMatch(/notebook|word-list|kept/);
  expect(Object.keys(local.items)).toContain(`${PREFIX}draft/sum`);
  newTab();
  expect(collectWork(await loadPage(), "").records).toEqual(records);
  expect(troubles).toEqual([]);
});

test("answers alone make no database", async () => {
  (await loadPage()).set(drafts, "a", { code: "a" });
  expect(await indexedDB.databases()).toEqual([]);
});

test("a word list takes no room from answers, follows other tabs, and is reset and brought back", async () => {
  const [store, other] = [await loadPage(), await loadPage()];
  const list = { name: "long.txt", text: "word\n".repeat(100_000) };
  store.set(ownLists, "bird", list);
  await store.finishWrites();
  await vi.waitFor(() => expect(other.get(ownLists, "bird")).toEqual(list));
  expect([...Object.keys(local.items), ...Object.keys(sessionStorage)]).toEqual([]);

  const bin = testStore().store;
  await resetWork(other, bin);
  await vi.waitFor(() => expect(store.keys()).toEqual([]));
  expect((await loadPage()).keys()).toEqual([]);
  await undoReset(other, bin);
  expect((await loadPage()).get(ownLists, "bird")).toEqual(list);
});

test("an answer that localStorage refuses is there for the next page, and for another tab", async () => {
  const store = await loadPage();
  store.set(drafts, "a", { code: "old" });
  local.isFull = true;
  store.set(drafts, "a", { code: "new" });
  expect(openPage().get(drafts, "a"), "before the write is finished").toEqual({ code: "new" });
  await store.finishWrites();
  newTab();
  const next = await loadPage();
  expect(next.get(drafts, "a")).toEqual({ code: "new" });
  expect([troubles, listKept(next)]).toEqual([[], []]);
});

test("typing before the database is read sets aside the answer there", async () => {
  local.isFull = true;
  const first = await loadPage();
  first.set(drafts, "a", { code: "unseen" });
  await first.finishWrites();
  const store = openPage();
  store.set(drafts, "a", { code: "typed" });
  await store.load();
  await store.finishWrites();
  const next = await loadPage();
  expect(next.get(drafts, "a")).toEqual({ code: "typed" });
  expect(listKept(next).map(({ text }) => text)).toEqual([expect.stringContaining("unseen")]);
});

test("a write that a closing page left unfinished never replaces a newer one", async () => {
  const store = await loadPage();
  store.set(notebooks, "1", newNotebook("Newer"));
  await store.finishWrites();
  sessionStorage.setItem("stepbook:/cs1/#journal/:notebook/1", record(newNotebook("Older")));
  sessionStorage.setItem("stepbook:/cs1/#journal/:notebook/2", record(newNotebook("Only")));
  await loadPage();
  newTab();
  const next = await loadPage();
  expect(["1", "2"].map((id) => next.get(notebooks, id)?.title)).toEqual(["Newer", "Only"]);
});

test("with no IndexedDB, a notebook stays in localStorage and a long list is refused", async () => {
  vi.stubGlobal("indexedDB", undefined);
  const store = await loadPage();
  store.set(notebooks, "1", newNotebook("Mine"));
  expect(await store.finishWrites()).toBe(true);
  store.set(ownLists, "bird", { name: "long.txt", text: "word\n".repeat(100_000) });
  expect(await store.finishWrites()).toBe(false);
  expect(Object.keys(local.items)).toEqual([`${PREFIX}notebook/1`]);
  expect(troubles).toEqual(["cannot-save"]);
});

test("with no room anywhere, every page of the tab has the newest text and says it is unsaved", async () => {
  vi.stubGlobal("indexedDB", undefined);
  const store = await loadPage();
  store.set(drafts, "a", { code: "old" });
  local.isFull = true;
  store.set(drafts, "a", { code: "new" });
  await store.finishWrites();
  const next = await loadPage();
  expect([next.get(drafts, "a")?.code, [...next.unsaved.keys()]]).toEqual(["new", ["draft/a"]]);
  local.isFull = false;
  expect(await next.retry()).toBe(true);
  expect(local.items[`${PREFIX}draft/a`]).toContain("new");
});
