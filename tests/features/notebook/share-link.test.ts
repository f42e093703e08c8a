import { deflateSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { newCell, newNotebook } from "../../../src/features/notebook/rules/notebook.ts";
import { writeShareFragment } from "../../../src/storage/share-link.ts";
import { readShareLink, type Shared } from "../../../src/features/notebook/rules/shared.ts";
import links from "../../storage/fixtures/links-v1.json" with { type: "json" };

const linkTo = (data: unknown) => `v1.${deflateSync(JSON.stringify(data)).toString("base64url")}`;
const run = { type: "run", title: "", step: 0, request: { source: "" } };
const notebookOf = (text: string): Shared => ({
  type: "notebook",
  notebook: newNotebook("Ünï 😀", [newCell("code", text)]),
  files: {},
});

describe("a share link", () => {
  it("of version 1 still opens", async () => {
    expect(await readShareLink(`#${links.notebook}`)).toMatchObject({
      notebook: { title: "Café", seed: 7, cells: [{ kind: "note" }, { view: "boxes" }] },
      files: { "a.txt": "a\n" },
      at: { cell: "2", step: 41 },
    });
    expect(await readShareLink(`#${links.run}`)).toMatchObject({
      request: { seed: 3, call: { name: "reverse", args: [[4, 3, 2, 1]], input: 0 } },
      view: "bars",
      step: 5,
      page: "sorting/bubble-sort/",
    });
  });

  it("gives back what was put in, in characters that need no escaping", async () => {
    const shared = notebookOf(Array.from({ length: 9000 }, (_, i) => i * i).join());
    const fragment = await writeShareFragment(shared);
    expect(fragment).toMatch(/^v1\.[\w-]+$/);
    expect(await readShareLink(fragment)).toEqual(shared);
  });

  it("survives being wrapped, or ending a sentence", async () => {
    const mangled = `${links.run.slice(0, 70)}%20${links.run.slice(70)}).`;
    expect(await readShareLink(mangled)).toEqual(await readShareLink(links.run));
  });

  it("says that it is cut off, wherever the cut falls", async () => {
    for (let length = 2; length < links.run.length; length++) {
      await expect(readShareLink(links.run.slice(0, length))).rejects.toThrow("cut off");
    }
  });

  it("is neither made nor opened past the source limit", async () => {
    const large = notebookOf(" ".repeat(210 * 1024));
    await expect(writeShareFragment(large)).rejects.toThrow("A link can hold 200 KB");
    await expect(readShareLink(linkTo(large))).rejects.toThrow("more than 200 KB");
  });

  it("names a later version", async () => {
    await expect(readShareLink("#v2.abc")).rejects.toThrow("later edition");
  });

  it.each([
    null,
    { ...run, request: { source: 1 } },
    { ...run, request: { source: "", call: { name: "f" } } },
    { ...run, request: { source: "", files: { a: 1 } } },
    { type: "notebook", files: {}, notebook: { title: "", seed: 1, now: 0, cells: [{}] } },
  ])("that holds %j is refused", async (data) => {
    await expect(readShareLink(linkTo(data))).rejects.toThrow("holds no notebook");
  });

  const call = (fields: object) => ({ call: { name: "f", args: [[2, 1], 1], ...fields } });
  it.each([
    [call({ target: 2e9 }), "its call’s target is 2000000000, which is out of range"],
    [call({ input: 2 }), "its call’s input is 2, which is out of range"],
    [call({ input: -1 }), "its call’s input is -1, which is out of range"],
    [call({ input: "0" }), "its call’s input is not a number"],
    [{ recordFrom: { line: 9 } }, "the line to start from is 9"],
    [{ recordFrom: { inputs: 1 } }, "the line of input to start from is 1"],
  ])("with a bad index, as in %j, is refused with the cause", async (fields, cause) => {
    const link = linkTo({ ...run, request: { source: "", ...fields } });
    await expect(readShareLink(link)).rejects.toThrow(cause);
  });

  it("names a bad step, and data that is nested too deeply", async () => {
    await expect(readShareLink(linkTo({ ...run, step: -1 }))).rejects.toThrow("step to show");
    const deep = `v1.${deflateSync("[".repeat(100_000)).toString("base64url")}`;
    await expect(readShareLink(deep)).rejects.toThrow("nested more than 200 levels");
  });

  it("cannot set limits, or lead away from the book", async () => {
    const request = { source: "", limits: { milliseconds: 1e9 } };
    expect(await readShareLink(linkTo({ ...run, request, page: "//example.com/" }))).toEqual(run);
  });
});
