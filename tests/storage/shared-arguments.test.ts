import { describe, expect, it } from "vitest";
import { readShareLink } from "../../src/features/notebook/rules/shared.ts";
import { flatArguments, readFlatArguments } from "../../src/storage/shared-arguments.ts";
import { writeShareFragment } from "../../src/storage/share-link.ts";
import { linkData, type SharedRun } from "../../src/storage/shared-run.ts";

async function throughLink(...args: unknown[]): Promise<unknown[]> {
  const request = { source: "", call: { name: "f", args, seed: 7 } };
  const run: SharedRun = { type: "run", title: "", step: 0, note: "Expected: 1", request };
  const opened = (await readShareLink(await writeShareFragment(linkData(run)))) as SharedRun;
  expect(opened).toMatchObject({ note: run.note, request: { call: { seed: 7 } } });
  return opened.request.call?.args ?? [];
}

describe("a failing case in a link", () => {
  it("keeps values that JSON would change", async () => {
    const args = [[NaN, -0, -Infinity, undefined], new Map([[1, new Set(["a"])]]), { n: 2n }];
    expect(await throughLink(...args)).toEqual(args);
  });

  it("keeps aliases and cycles", async () => {
    const node: { next?: object } = {};
    node.next = node;
    const [first, second] = (await throughLink(node, node)) as (typeof node)[];
    expect(second).toBe(first);
    expect(first.next).toBe(first);
  });

  it("leaves plain arguments as JSON", () => {
    expect(flatArguments([[2, 1], "a", { next: null }, true])).toBeUndefined();
  });

  it("refuses a huge array made from a few bytes, and damaged data", () => {
    const flat = flatArguments([[NaN]])!;
    const far = { key: 4e9, value: 1 };
    for (const change of [{ size: 4e9 }, { members: [far] }, { shape: "typedArray" }]) {
      const things = [{ ...flat.things[0], ...change }];
      expect(readFlatArguments({ ...flat, things })).toBeUndefined();
    }
    for (const data of [null, 3, {}, { things: [] }])
      expect(readFlatArguments(data)).toBeUndefined();
  });
});
