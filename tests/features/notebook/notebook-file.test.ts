import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { newCell, newNotebook } from "../../../src/features/notebook/rules/notebook.ts";
import {
  readNotebookFile,
  writeNotebookFile,
} from "../../../src/features/notebook/rules/notebook-file.ts";

const V1 = readFileSync(new URL("fixtures/notebook-v1.txt", import.meta.url), "utf8");
const contents = (text: string) =>
  readNotebookFile(text, "sums.ts").notebook.cells.map(({ kind, text }) => [kind, text]);

describe("a notebook as a .ts file", () => {
  it("is read and written in format 1", () => {
    const opened = readNotebookFile(V1, "a.ts");
    expect(opened).toMatchObject({
      notebook: {
        title: "Week 3",
        cells: [
          { kind: "note", text: "# Names\n\nRead them *all*." },
          { kind: "code", view: "boxes", text: expect.stringContaining("\n// %% not a new") },
        ],
      },
      files: { "names.txt": "ada\ngrace\n" },
    });
    expect(writeNotebookFile(opened)).toBe(V1);
    expect(contents(V1.replaceAll("\n", "\r\n"))).toEqual(contents(V1));
  });

  it("gives back any cells and files", async () => {
    const pieces = fc.constantFrom("\n", " ", "//", "// %%", "%%", "\\", "x", "[markdown]");
    const text = fc.array(pieces).map((parts) => parts.join(""));
    const cell = fc.tuple(fc.constantFrom("code" as const, "note" as const), text);
    const property = fc.property(fc.array(cell, { minLength: 1 }), text, (cells, file) => {
      const notebook = newNotebook(
        "T",
        cells.map(([kind, text]) => newCell(kind, text)),
      );
      const written = writeNotebookFile({ notebook, files: { "a b.txt": file } });
      expect(contents(written)).toEqual(cells);
      expect(readNotebookFile(written, "").files).toEqual({ "a b.txt": file });
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("keeps the titles of cells, and other programs' settings", () => {
    const text = [
      "// Stepbook notebook, format 1: T\n",
      "// %% Set up\nlet a;\n",
      '// %% Why? [markdown] tags=["x"]\n// Because.\n',
      "// %% Sort them view=bars\nlet b;\n",
    ].join("\n");
    const opened = readNotebookFile(text, "");
    expect(opened.notebook.cells).toMatchObject([
      { title: "Set up", text: "let a;" },
      { title: 'Why? tags=["x"]', kind: "note" },
      { title: "Sort them", view: "bars" },
    ]);
    expect(writeNotebookFile(opened)).toBe(text);
  });

  it("opens any other program as one cell, named after the file", () => {
    expect(contents("let a;\n\nlet b;\n")).toEqual([["code", "let a;\n\nlet b;"]]);
    expect(readNotebookFile("", "sums.ts").notebook).toMatchObject({ title: "sums", cells: [{}] });
  });

  it("keeps code that was added under a note as code", () => {
    expect(contents("// %% [markdown]\n// Note\n\nlet a;\n")).toEqual([
      ["note", "Note"],
      ["code", "let a;"],
    ]);
  });

  it("names what it cannot open", () => {
    expect(() => contents(V1.replace("format 1", "format 3"))).toThrow("later edition");
    expect(() => contents("// %%\n".repeat(501))).toThrow("more than 500 cells");
  });
});
