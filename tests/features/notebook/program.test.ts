import { describe, expect, it } from "vitest";
import { loadExamples } from "../../../src/features/notebook/build/examples.ts";
import { run } from "../../../src/machine/run.ts";
import {
  ownConsole,
  problemInCells,
  splitIntoCells,
} from "../../../src/features/notebook/rules/cell-run.ts";
import { moveCell, setInput, setText } from "../../../src/features/notebook/rules/edits.ts";
import { needsArrows } from "../../../src/features/notebook/rules/fitting-view.ts";
import { notebookFromRun } from "../../../src/features/notebook/rules/from-run.ts";
import {
  newCell,
  newNotebook,
  type Files,
  type Notebook,
} from "../../../src/features/notebook/rules/notebook.ts";
import {
  isSameRun,
  programFor,
  sourceAbove,
} from "../../../src/features/notebook/rules/program.ts";
import {
  readNotebookFile,
  writeNotebookFile,
} from "../../../src/features/notebook/rules/notebook-file.ts";

/** A text that begins with # is a note. */
const notebookOf = (...texts: string[]): Notebook =>
  newNotebook(
    "",
    texts.map((text) => newCell(text.startsWith("#") ? "note" : "code", text)),
  );

async function runLast(notebook: Notebook, files: Files = {}, trace = false) {
  const program = programFor(notebook, files, notebook.cells.length - 1);
  const ended = await run({ ...program.request, trace });
  const problems = ended.outcome.problems.map((one) => problemInCells(program.parts, one));
  return { ...ended, ...ownConsole(ended.outcome, program.linesAbove), program, problems };
}

describe("running a cell", () => {
  it("names the other cell that declares a name", async () => {
    const { problems } = await runLast(
      notebookOf("\nfunction f() {}", "# Note", "function f() {}"),
    );
    expect(problems).toMatchObject([{ file: "Cell 3", line: 1 }]);
    expect(problems[0].message).toContain("here and on line 2 of Cell 1. Delete the function");
  });

  it.each([false, true])("replays those above and shows its own output (%s)", async (trace) => {
    const above = ["let n = 1;\nconsole.log(n)", "# Note", "[n] = [n + 1]"];
    const last = async (text: string) =>
      (await runLast(notebookOf(...above, text), {}, trace)).output;
    expect(await last("console.log(++n);")).toBe("3\n");
    expect(await last("// Nothing yet")).toBe("");
    expect(await last("function f() {}")).toBe("");
  });

  it("lets cells repeat an import, in a download too", async () => {
    const notebook = notebookOf(
      'import { print } from "stepbook";',
      'import {\n  print,\n  ref,\n} from "stepbook";\nprint(ref(4).value);\nmissing();',
    );
    expect(await runLast(notebook)).toMatchObject({ output: "4", problems: [{ line: 6 }] });
    const { outcome } = await run({ source: writeNotebookFile({ notebook, files: {} }) });
    expect(outcome.output).toBe("4");
    expect(sourceAbove(notebook.cells, 1)).not.toContain("print");
  });

  it("reads and imports attached files", async () => {
    const code = 'import { readFile } from "stepbook";\nimport { n } from "./n";';
    const notebook = notebookOf(code, 'console.log(n, readFile("a.txt"));');
    const files = { "a.txt": "text", "n.ts": "export const n = 5;" };
    expect((await runLast(notebook, files)).output).toBe("5 text\n");
  });

  it("replays the input of those above", async () => {
    const notebook = notebookOf(
      'import { readLine } from "stepbook";\nconst a = readLine("A? ");',
      'console.log(a + readLine("B? "));',
    );
    const [first, second] = notebook.cells.map(({ id }) => id);
    const cells = setInput(setInput(notebook.cells, first, ["x"]), second, ["y"]);
    expect(await runLast({ ...notebook, cells })).toMatchObject({
      output: "B? xy\n",
      typed: [{ at: 3, text: "y" }],
    });
    expect(await runLast(notebook)).toMatchObject({
      output: "A? ",
      outcome: { status: "waiting" },
    });
    expect(setText(cells, first, "").some(({ input }) => input)).toBe(false);
  });

  it.each([
    [["# Note", "let a = 1;", "a++;\nmissing();"], "Cell 3", 2],
    [["let a;", "function f() {\n  throw new Error();\n}", "f();"], "Cell 2", 2],
    [["let a;", "\nif (a) {", "a = 1;"], "Cell 2", 2],
    [["let a;", "\n\nlet a;"], "Cell 2", 3],
    [["let a =", "a++;"], "Cell 1", 1],
  ])("names the cell and its own line for the error in %j", async (texts, file, line) => {
    expect((await runLast(notebookOf(...texts))).problems).toMatchObject([{ file, line }]);
  });

  it("retells the other lines that a message names", async () => {
    const { problems } = await runLast(
      notebookOf(
        'import { alloc, free } from "stepbook";',
        "\nconst b = alloc(1);",
        "free(b);\nb[0] = 1;",
      ),
    );
    expect(problems[0].message.match(/line \d+( of Cell \d)?/g)?.sort()).toEqual([
      "line 1",
      "line 2 of Cell 2",
    ]);
  });

  it("is stepped in the lines of its cells", async () => {
    const notebook = notebookOf("let a;", "function f() {\n  return 1;\n}", "\na = f();");
    const { trace, program } = await runLast(notebook, {}, true);
    splitIntoCells(trace, program.parts);
    const steps = Array.from({ length: trace.steps }, (_, step) => trace.at(step + 1));
    expect(steps.map(({ file, line }) => `${file}:${line}`)).toEqual([
      "Cell 3:2",
      "Cell 2:2",
      "Cell 3:2",
    ]);
    expect(trace.files[0]).toEqual({ name: "Cell 3", source: "\na = f();" });
    expect(trace.find(0, 1, { file: "Cell 2", line: 2 })).toBe(2);
  });
});

it("makes output stale by exactly the changes that can alter it", () => {
  const notebook = notebookOf("let a;", "# Note", "a = 1;", "a = 2;");
  const { cells } = notebook;
  const isSame = (change: Partial<Notebook>, files = {}, from = notebook) =>
    isSameRun(programFor(from, {}, 2), programFor({ ...from, ...change }, files, 2));
  const edited = cells.map(({ id }) => isSame({ cells: setText(cells, id, "changed") }));
  expect(edited).toEqual([false, true, false, true]);
  expect(isSame({ cells: moveCell(cells, cells[3].id, -1) })).toBe(false);
  expect(isSame({}, { "a.txt": "" })).toBe(false);
  expect(isSame({ seed: 0 })).toBe(true);
  expect(isSame({ seed: 0 }, {}, notebookOf("Math.random();", "", ""))).toBe(false);
});

it("turns a lesson's run into a notebook that does the same", async () => {
  const { notebook, files } = await notebookFromRun("", {
    source:
      'import { id } from "./id.ts";\nconst values = 1;\nconst N: number = 2;\n' +
      "export function f(a: number[], i: number) { return id(a[i]) * N; }",
    modules: { "id.ts": "export const id = (x: number) => x;" },
    constants: { N: 10 },
    call: { name: "f", args: [[4, 7], 1], input: 0 },
  });
  expect((await runLast(notebook, files)).output).toBe("70\n");
});

it("calls a pasted function as the stepper did, under its own name", async () => {
  const call = { name: "bubbleSort", args: [[4, 7]], input: 0, adapt: true };
  const source = "function last(a, n) { return a[n - 1]; }";
  expect((await runLast((await notebookFromRun("", { source, call })).notebook)).output).toBe(
    "7\n",
  );
  const { notebook } = await notebookFromRun("", { source: "function (", call });
  expect(notebook.cells[0].text).toBe("function (");
});

it.each(loadExamples().map((text) => readNotebookFile(text, "")))(
  "runs the example $notebook.title without an error",
  async ({ notebook, files }) => {
    const { outcome } = await runLast(notebook, files);
    expect(["finished", "waiting"]).toContain(outcome.status);
    expect(outcome.output).not.toBe("");
  },
);

it.each([
  ["const a = [2, 1];\nconst f = (b: number[]) => b.sort();\nf(a);", false],
  ["const a = [2, 1];\nconst b = a;", true],
  ["const a = [{ x: 1 }];", true],
  ["function f() {\n  const node = { next: null };\n}\nf();", true],
  ['import { alloc, free } from "stepbook";\nfree(alloc(1));', true],
])("knows whether %j needs the memory view", async (source, expected) => {
  expect(needsArrows((await run({ source })).trace)).toBe(expected);
});
