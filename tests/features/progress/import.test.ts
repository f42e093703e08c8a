import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CATALOGUE } from "../../../src/features/progress/rules/catalogue.ts";
import { callTables } from "../../../src/features/call-table/records.ts";
import { listKept, restoreKept } from "../../../src/storage/kept.ts";
import { drafts, passes } from "../../../src/features/exercise/records.ts";
import { editedCells } from "../../../src/storage/code.ts";
import { practiceResults } from "../../../src/features/practice/records.ts";
import { mergeWork } from "../../../src/features/progress/rules/merge.ts";
import { notebookFiles, notebooks } from "../../../src/features/notebook/records.ts";
import { parseRecord } from "../../../src/storage/record.ts";
import { canUndoReset, resetWork, undoReset } from "../../../src/features/progress/rules/reset.ts";
import {
  collectWork,
  readWorkFile,
  writeWorkFile,
  writeWorkFileToFit,
} from "../../../src/storage/work-file.ts";
import { record, testStore } from "../../storage/stores.ts";

const V1 = readFileSync(new URL("../../storage/fixtures/work-v1.json", import.meta.url), "utf8");
const LATER_KINDS = readFileSync(
  new URL("../../storage/fixtures/work-later-kinds.json", import.meta.url),
);

const nested = (depth: number): string => "[".repeat(depth) + "]".repeat(depth);

function exported(texts: Record<string, string>) {
  return readWorkFile(writeWorkFile(collectWork(testStore(texts).store, "/")));
}

describe("an export file", () => {
  it.each([
    ["as written", Buffer.from(V1)],
    ["with a byte-order mark and CRLF", Buffer.from(`\ufeff${V1.replaceAll("\n", "\r\n")}`)],
    ["in UTF-16", Buffer.from(`\ufeff${V1}`, "utf16le")],
  ])("of version 1 is read %s", (_, bytes) => {
    const { store } = testStore();
    expect(mergeWork(store, readWorkFile(bytes)).added).toHaveLength(12);
    expect(store.get(callTables, "arrays/call-records/table")?.rows).toEqual([
      { number: "0123", counts: ["3", "", "2x", "0", "0", "0", "1"] },
    ]);
    expect(store.get(drafts, "sum")).toEqual({ code: "// café, naïve\nlet total = 0;\n" });
    expect(store.get(passes, "sum")).toEqual({ code: "let total = 1;\n" });
    expect(store.get(editedCells, "lab/own-sort")?.code).toContain("function sort");
    expect(store.get(practiceResults, "bubble")).toEqual({ moves: 9, mistakes: 1 });
    expect(store.get(notebooks, "1234")?.cells[1]).toMatchObject({ input: ["ada"], view: "boxes" });
    expect(store.get(notebookFiles, "1234")).toEqual({ "names.txt": "ada\ngrace\n" });
    expect(listKept(store)).toMatchObject([{ key: "draft/sum" }]);
  });

  it.each(CATALOGUE)("of version 1 has a readable example of a $one", ({ kind }) => {
    const { store } = testStore();
    for (const file of [V1, LATER_KINDS]) mergeWork(store, readWorkFile(file));
    expect(store.get(kind, store.ids(kind)[0])).toBeDefined();
  });

  it("carries every character of a student's code", () => {
    const code = "\ufeff \u0085 \u2028 \u2029 \0 \r\n \ud800 😀";
    const file = writeWorkFile(exported({ "draft/a": record({ code }) }));
    expect(readWorkFile(Buffer.from(file)).records.get("draft/a")?.data).toEqual({ code });
  });

  it("is not refused for brackets in a student's code", () => {
    const code = `"\\"${nested(100)}\\`;
    expect(exported({ "draft/a": record({ code }) }).records.get("draft/a")?.data).toEqual({
      code,
    });
  });

  it("carries a record that is nested too deeply as damaged text", () => {
    const deep = `{"version":1,"savedAt":1,"data":${nested(100_000)}}`;
    const { store } = testStore();
    expect(mergeWork(store, exported({ "later/a": deep })).damaged).toEqual(["later/a"]);
    restoreKept(store, listKept(store)[0].id);
    expect(listKept(store)).toMatchObject([{ text: deep }]);
  });

  it("leaves out its largest attachments rather than grow too large to read", () => {
    const files = (millions: number) => record({ "a.txt": "a".repeat(millions * 1e6) });
    const { store } = testStore({
      "draft/a": record({ code: "a" }),
      "notebook-files/1": files(14),
      "notebook-files/2": files(8),
    });
    const { text, leftOut } = writeWorkFileToFit(collectWork(store, "/"));
    expect(leftOut).toEqual(["notebook-files/1"]);
    const { records } = readWorkFile(Buffer.from(text));
    expect([...records.keys()]).toEqual(["draft/a", "notebook-files/2"]);
  });

  it.each([
    ["", "it is empty"],
    [V1.slice(0, 300), "it is cut off or damaged"],
    ["let x = 1;", "it is not a file of saved work"],
    ["null", "it is not a file of saved work"],
    ['{"format":"stepbook-work","version":2}', "a later edition"],
    ['{"format":"stepbook-work","version":1,"records":[]}', "its records are missing"],
    [
      V1.replace('"data": {', `"data": { "deep": ${nested(100_000)},`),
      "nested more than 32 levels",
    ],
    ["[".repeat(1_000_000), "nested more than 32 levels"],
  ])("that is unusable is refused with the cause (%#)", (text, cause) => {
    expect(() => readWorkFile(text)).toThrow(cause);
  });
});

describe("importing", () => {
  it("uses the newer version and sets the other aside, once", () => {
    const { store } = testStore({
      "draft/a": record({ code: "a here" }, 1),
      "draft/b": record({ code: "b here" }, 3),
      "draft/c": record({ code: "c" }, 1),
    });
    const work = exported({
      "draft/a": record({ code: "a there" }, 2),
      "draft/b": record({ code: "b there" }, 2),
      "draft/c": record({ code: "c" }, 2),
      "draft/d": record({ code: 4 }),
      "draft/e": "{",
      "later-kind/f": record([1]),
    });
    expect(mergeWork(store, work)).toEqual({
      added: ["later-kind/f"],
      updated: ["draft/a"],
      older: ["draft/b"],
      combined: [],
      same: ["draft/c"],
      damaged: ["draft/d", "draft/e"],
    });
    expect(["a", "b"].map((id) => store.get(drafts, id)?.code)).toEqual(["a there", "b here"]);
    mergeWork(store, work);
    expect(listKept(store)).toHaveLength(4);
  });

  it("never lets a damaged record replace a sound one", () => {
    const { store } = testStore({ "draft/a": record({ code: "sound" }, 1) });
    mergeWork(store, exported({ "draft/a": record(null, 2) }));
    expect(store.get(drafts, "a")).toEqual({ code: "sound" });
  });

  it("loses no version from either side", async () => {
    const side = fc.dictionary(
      fc.constantFrom("draft/a", "draft/b", "pass/a"),
      fc.tuple(fc.string({ maxLength: 1 }), fc.nat(2)).map(([code, at]) => record({ code }, at)),
    );
    const content = (key: string, text?: string) => JSON.stringify([key, parseRecord(text)?.data]);
    const property = fc.property(side, side, (here, there) => {
      const { store } = testStore(here);
      mergeWork(store, exported(there));
      const after = [
        ...store.keys().map((key) => content(key, store.text(key))),
        ...listKept(store).map(({ key, text }) => content(key, text)),
      ];
      for (const [key, text] of [here, there].flatMap(Object.entries)) {
        expect(after).toContain(content(key, text));
      }
    });
    await fc.assert(property, { seed: 1 });
  });

  it("can be reversed for one record", () => {
    const { store } = testStore({ "draft/a": record({ code: "here" }, 1) });
    mergeWork(store, exported({ "draft/a": record({ code: "there" }, 2) }));
    restoreKept(store, listKept(store)[0].id);
    expect(store.get(drafts, "a")).toEqual({ code: "here" });
    expect(listKept(store).map(({ text }) => parseRecord(text)?.data)).toEqual([{ code: "there" }]);
  });
});

it("undoes every reset of a visit, and keeps the work done since", async () => {
  const { store, texts } = testStore({ "draft/a": record({ code: "a" }) });
  const bin = testStore().store;
  await resetWork(store, bin);
  store.set(drafts, "b", { code: "b" });
  await resetWork(store, bin);
  expect(texts.size).toBe(0);
  store.set(drafts, "a", { code: "newer" });
  store.set(drafts, "c", { code: "c" });
  await undoReset(store, bin);
  expect(store.ids(drafts)).toEqual(["a", "b", "c"]);
  expect(store.get(drafts, "a")).toEqual({ code: "newer" });
  expect(canUndoReset(bin)).toBe(false);
});

it("keeps the copy of a reset until the work is saved again", async () => {
  const { store, room } = testStore({ "draft/a": record({ code: "a" }) });
  const bin = testStore().store;
  await resetWork(store, bin);
  room.size = 0;
  await undoReset(store, bin);
  expect(canUndoReset(bin)).toBe(true);
});
