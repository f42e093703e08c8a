import { expect, test } from "vitest";
import { readTwin } from "../../src/features/listing/build/twin.ts";
import { readProgram } from "../../src/course/program.ts";
import { temporaryFolder } from "../temporary-folder.ts";

const lessonWith = (files: Record<string, string>) => ({
  id: "a/b",
  folder: temporaryFolder(files),
});

const NESTED = [
  "// #region outer",
  "if (a) {",
  "  // #region inner",
  "  b();",
  "",
  "  c();",
  "  // #endregion",
  "}",
  "// #endregion",
  "",
].join("\r\n");

test("a region is cut without markers or shared indentation", () => {
  const lesson = lessonWith({ "a.ts": NESTED });
  expect(readProgram(lesson, "./a.ts", "inner")).toMatchObject({
    file: "a.ts",
    source: "if (a) {\n  b();\n\n  c();\n}\n",
    region: { from: 2, to: 4 },
    excerpt: "b();\n\nc();",
  });
  expect(readProgram(lesson, "a.ts", "outer").excerpt).toBe("if (a) {\n  b();\n\n  c();\n}");
});

test("a program comes with just the files that it imports, through cycles too", () => {
  const lesson = lessonWith({
    "a.ts": 'import {\n  b,\n} from "./b";\nimport { alloc } from "stepbook";\n// import "./no";',
    "b.ts": 'export * from "./lib/c.ts";',
    "lib/c.ts": 'import "../b.js";',
    "solution.ts": "",
  });
  expect(Object.keys(readProgram(lesson, "a.ts").modules)).toEqual(["b.ts", "lib/c.ts"]);
});

test("algorithms/ names the book's own algorithms, whose twin is in the lesson", () => {
  const lesson = lessonWith({ "bubble-sort.cpp": NESTED, "other.cpp": "int x;" });
  const file = "algorithms/bubble-sort.ts";
  expect(readProgram(lesson, file).source).toContain("function bubbleSort");
  expect(readTwin(lesson, { file, cppRegion: "inner" })?.excerpt).toBe("b();\n\nc();");
  expect(readTwin(lesson, { file, region: "x", cpp: "other.cpp", cppRegion: false })?.excerpt).toBe(
    "int x;",
  );
  expect(readTwin(lesson, { file, cpp: false })).toBeUndefined();
  expect(readTwin(lesson, { file: "algorithms/heap-sort.ts" })).toBeUndefined();
  expect(() => readTwin(lesson, { file, cpp: "gone.cpp" })).toThrow('no file "gone.cpp"');
});

test.each([
  ["", "b.ts", undefined, /^a\/b: There is no file "b.ts".*\nFix: .*folder holds a.ts\.$/],
  ["", "bubble-sort.ts", undefined, 'Fix: Write "algorithms/bubble-sort.ts"'],
  [NESTED, "a.ts", "iner", /has no region "iner".\nFix: .*use one of: outer, inner\.$/],
  ["// #region a", "a.ts", undefined, 'The region "a" never ends.'],
  ["\n// #endregion", "a.ts", undefined, "a.ts:2: This #endregion ends no region."],
  ["// #region", "a.ts", undefined, "This region has no name."],
  [NESTED + NESTED, "a.ts", undefined, 'a.ts:10: There are two regions "outer".'],
  ['import "./gone";', "a.ts", undefined, 'a/b: a.ts imports "./gone", but'],
])("a mistake is named with its fix (%#)", (text, file, region, message) => {
  expect(() => readProgram(lessonWith({ "a.ts": text }), file, region)).toThrow(message);
});
