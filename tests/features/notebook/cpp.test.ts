import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { loadExamples } from "../../../src/features/notebook/build/examples.ts";
import { notebooks, readNotebook } from "../../../src/features/notebook/records.ts";
import { setInput } from "../../../src/features/notebook/rules/edits.ts";
import { notebookFromRun } from "../../../src/features/notebook/rules/from-run.ts";
import {
  readNotebookFile,
  writeNotebookFile,
} from "../../../src/features/notebook/rules/notebook-file.ts";
import { newCppCell, newNotebook } from "../../../src/features/notebook/rules/notebook.ts";
import { notebookFromFiles } from "../../../src/features/notebook/rules/open-files.ts";
import { isSameRun, programFor } from "../../../src/features/notebook/rules/program.ts";
import { readShareLink } from "../../../src/features/notebook/rules/shared.ts";
import { nameFault } from "../../../src/features/notebook/rules/sources.ts";
import { namedBy } from "../../../src/features/notebook/rules/word-files.ts";
import { run } from "../../../src/machine/run.ts";
import { readData } from "../../../src/storage/record.ts";
import { writeShareFragment } from "../../../src/storage/share-link.ts";
import { readWorkFile } from "../../../src/storage/work-file.ts";

const MAIN = { name: "lab 3.cpp", text: '#include "pet.h"\nint main()\n{\n}\n' };
const HEADER = { name: "pet.h", text: "// %% not a cell\nvoid feed();" };
const BODY = { name: "pet.cpp", text: '// int main() {}\nvoid feed() { puts("main() {"); }\n' };
const fixture = (path: string) => readFileSync(new URL(path, import.meta.url));

describe("a C++ notebook", () => {
  const work = readWorkFile(fixture("../../storage/fixtures/work-notebook-v2.json"));
  const saved = readData(notebooks, work.records.get("notebook/77"))!;

  it("of version 2 replays with its files, input, seed and clock", () => {
    expect(programFor(saved, {}, 1).request).toEqual({
      source: '#include "pet.h"\nint main() {}\n',
      file: "main.cpp",
      modules: { "pet.h": "struct Pet {};\n" },
      files: {},
      input: ["3"],
      inputEnds: true,
      seed: 9,
      now: 1798554600000,
    });
  });

  it("travels whole in a link", async () => {
    const shared = { type: "notebook", notebook: saved, files: {}, at: { cell: "2", step: 4 } };
    expect(await readShareLink(await writeShareFragment(shared))).toEqual(shared);
  });

  it("is read from a file of format 2, and written as it was", () => {
    const text = fixture("fixtures/notebook-v2.txt").toString();
    const contents = readNotebookFile(text, "");
    expect(contents).toMatchObject({
      notebook: { language: "cpp", cells: [{ kind: "note" }, { sources: [MAIN, HEADER] }] },
      files: { "a.txt": "ada" },
    });
    expect(writeNotebookFile(contents)).toBe(text);
  });

  it.each([[[]], [[HEADER]], [[MAIN, MAIN]], [[{ name: "a.cpp" }]], [undefined]])(
    "whose cell has the files %j is damaged",
    (sources) => {
      expect(readNotebook({ ...saved, cells: [{ ...newCppCell(), sources }] })).toBeUndefined();
    },
  );

  it("goes out of date when a header changes, but not when another cell is given input", () => {
    const notebook = newNotebook("", [
      newCppCell(),
      { ...newCppCell([MAIN, HEADER]), input: ["1"] },
    ]);
    const before = programFor(notebook, {}, 1);
    const cells = setInput(notebook.cells, notebook.cells[0].id, ["2"]);
    expect(isSameRun(before, programFor({ ...notebook, cells }, {}, 1))).toBe(true);
    cells[1] = { ...cells[1], sources: [MAIN, { ...HEADER, text: "" }] };
    expect(isSameRun(before, programFor({ ...notebook, cells }, {}, 1))).toBe(false);
  });

  it("is made from a run, and makes the same run", async () => {
    const { request } = programFor(saved, { "a.txt": "a" }, 1);
    const { notebook, files } = await notebookFromRun("", request);
    expect(programFor(notebook, files, 0).request).toEqual(request);
  });
});

it("opens chosen files as a program for each main, and attaches the data", () => {
  const other = { name: "TEST.CPP", text: "int main(int argc, char* argv[]) { }" };
  const data = { name: "marks.txt", text: "1" };
  const { notebook, files } = notebookFromFiles([BODY, data, MAIN, HEADER, other]);
  expect(notebook.title).toBe("lab 3");
  expect(notebook.cells.map(({ sources }) => sources)).toEqual([
    [MAIN, BODY, HEADER],
    [other, BODY, HEADER],
  ]);
  expect(files).toEqual({ "marks.txt": "1" });
  const [alone] = notebookFromFiles([HEADER]).notebook.cells;
  expect(alone.sources?.map(({ name }) => name)).toEqual(["main.cpp", "pet.h"]);
});

it.each([
  ["notes.txt", undefined, "ends in .cpp or .h"],
  ["../a.h", undefined, "ends in .cpp or .h"],
  ["a/b.h", undefined, "cannot hold"],
  ["PET.H", undefined, "already has pet.h"],
  ["lab.h", MAIN.name, "needs a .cpp file"],
])("refuses the name %s", (name, old, fault) => {
  expect(nameFault([MAIN, HEADER], name, old)).toContain(fault);
});

it("offers a program the word lists that its strings or its input name", () => {
  const lists = ["Common.txt", "Names.txt", "Words.txt"];
  const source = '#include <fstream>\nint Common; ifstream in("Words.txt");';
  expect(namedBy({ source, input: ["Names"] }, lists)).toEqual(["Names.txt", "Words.txt"]);
  expect(namedBy({ source: 'cout << "Words";' }, lists)).toEqual([]);
});

const ENDINGS: Record<string, object> = {
  "Sort the scores": { output: "48 53 62 77 85 91 \n", problems: [] },
  "Read until the end": { output: "Enter some numbers:\nMean: 1.50\n", problems: [] },
  "Three ways to pass": { output: "n is 110\n", problems: [] },
  "A class in three files": { output: "Not enough money.\nAda has 75\n", problems: [] },
  "Read and write a file": { written: { "passed.txt": "Ada\nGrace\nLinus\n" }, problems: [] },
  "Two bugs in a list": { output: "30\n", problems: [{ kind: "use-after-free", line: 19 }] },
};

it.each(loadExamples(".cpp").map((text) => readNotebookFile(text, "")))(
  "runs the example $notebook.title as its note says",
  async ({ notebook, files }) => {
    const { request } = programFor(notebook, files, 1);
    const { outcome } = await run({ ...request, input: ["1 2"], inputEnds: true });
    expect(outcome).toMatchObject(ENDINGS[notebook.title]);
    expect(outcome.warnings ?? []).toEqual([]);
  },
);
