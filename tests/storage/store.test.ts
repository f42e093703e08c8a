import { describe, expect, it } from "vitest";
import { browserBacking } from "../../src/storage/backing.ts";
import { listKept } from "../../src/storage/kept.ts";
import { drafts, passes } from "../../src/features/exercise/records.ts";
import { practiceResults } from "../../src/features/practice/records.ts";
import { nextTask, standingOf, type Standing } from "../../src/features/progress/rules/standing.ts";
import { parseRecord } from "../../src/storage/record.ts";
import { record, testStore } from "./stores.ts";

describe("a store", () => {
  it("saves, lists and removes records, and tells its listeners", () => {
    const { store, texts } = testStore();
    const heard: unknown[] = [];
    store.subscribe((key) => heard.push(key));
    store.set(drafts, "a/b", { code: "x" });
    store.set(drafts, "a/b", { code: "x" });
    store.set(passes, "c", { code: "y" });
    expect(store.get(drafts, "a/b")).toEqual({ code: "x" });
    expect(store.ids(drafts)).toEqual(["a/b"]);
    store.set(drafts, "a/b", undefined);
    expect([...texts.keys()]).toEqual(["pass/c"]);
    expect(heard).toEqual(["draft/a/b", "pass/c", "draft/a/b"]);
  });

  it("dates an edit after a record from a computer with a fast clock", () => {
    const future = Date.now() + 1e9;
    const { store } = testStore({ "draft/a": record({ code: "old" }, future) });
    store.set(drafts, "a", { code: "new" });
    expect(parseRecord(store.text("draft/a"))?.savedAt).toBeGreaterThan(future);
  });

  it.each([
    ["cut off", '{"version":1,"sav'],
    ["of the wrong shape", record({ code: 5 })],
    ["with an impossible date", record({ code: "x" }, 1e99)],
    ["from a later edition", record({ code: "x" }, 1000, 2)],
  ])("reports a record %s, and keeps it when it is written over", (_, text) => {
    const { store, troubles } = testStore({ "draft/a": text, "draft/b": record({ code: "b" }) });
    expect(store.get(drafts, "a")).toBeUndefined();
    expect(store.get(drafts, "b")).toEqual({ code: "b" });
    expect(troubles).toEqual(["damaged"]);
    store.set(drafts, "a", { code: "new" });
    expect(store.get(drafts, "a")).toEqual({ code: "new" });
    expect(listKept(store)).toMatchObject([{ key: "draft/a", text }]);
  });

  it("holds what it cannot save, and saves it once there is room", async () => {
    const { store, texts, room, troubles } = testStore();
    room.size = 0;
    store.set(drafts, "a", { code: "x" });
    expect(troubles).toEqual(["cannot-save"]);
    expect(store.get(drafts, "a")).toEqual({ code: "x" });
    expect(await store.retry()).toBe(false);
    room.size = Infinity;
    expect(await store.retry()).toBe(true);
    expect([...texts.keys()]).toEqual(["draft/a"]);
  });

  it("sets unsaved text aside once another tab has saved newer", async () => {
    const { store, texts, room } = testStore();
    room.size = 0;
    store.set(drafts, "a", { code: "older" });
    room.size = Infinity;
    texts.set("draft/a", record({ code: "newer" }, Date.now() + 1000));
    store.hearChange("draft/a");
    await store.retry();
    expect(store.get(drafts, "a")).toEqual({ code: "newer" });
    expect(listKept(store)[0].text).toContain("older");
  });

  it("leaves a damaged record in place while there is no room for its copy", () => {
    const damaged = "{".repeat(200);
    const { store, texts, room } = testStore({ "draft/a": damaged });
    room.size = 250;
    store.set(drafts, "a", { code: "x" });
    store.set(drafts, "a", { code: "xy" });
    expect(store.get(drafts, "a")).toEqual({ code: "xy" });
    expect(texts.get("draft/a")).toBe(damaged);
  });

  it("keeps apart courses whose base paths begin alike", () => {
    const items: Record<string, string> = {};
    const area = Object.setPrototypeOf(items, {
      getItem: (key: string) => items[key] ?? null,
      setItem: (key: string, text: string) => (items[key] = text),
    }) as Storage;
    browserBacking("/cs1", () => area).set("draft/a", "text");
    expect(Object.keys(items)).toEqual(["stepbook:/cs1/:draft/a"]);
    const counts = ["/", "/cs1/", "/cs10/"].map((base) => browserBacking(base, () => area).keys());
    expect(counts).toEqual([[], ["draft/a"], []]);
  });
});

describe("progress", () => {
  it("comes from passes, drafts and practice results", () => {
    const { store } = testStore({ "pass/a": record({ code: "" }, 5), "pass/c": "damaged" });
    store.set(drafts, "a", { code: "edited since" });
    store.set(drafts, "b", { code: "" });
    store.set(practiceResults, "c", { moves: 3, mistakes: 0 });
    expect(standingOf(store, { kind: "exercise", id: "a" })).toEqual({ status: "done", at: 5 });
    expect(standingOf(store, { kind: "exercise", id: "b" }).status).toBe("started");
    expect(standingOf(store, { kind: "exercise", id: "c" }).status).toBe("new");
    expect(standingOf(store, { kind: "practice", id: "c" }).status).toBe("done");
  });

  it.each<[Standing[], number]>([
    [[{ status: "new" }, { status: "new" }], 0],
    [[{ status: "new" }, { status: "done", at: 1 }, { status: "new" }], 2],
    [[{ status: "new" }, { status: "done", at: 1 }], 0],
    [[{ status: "done", at: 1 }, { status: "new" }, { status: "started", at: 2 }], 2],
    [[{ status: "done", at: 1 }], -1],
  ])("goes on from the latest work in %j", (tasks, index) => {
    expect(nextTask(tasks)).toBe(tasks[index]);
  });
});
