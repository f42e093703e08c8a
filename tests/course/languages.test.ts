import { join } from "node:path";
import { expect, test } from "vitest";
import { AuthoringError } from "../../src/course/authoring-error.ts";
import { buildVersions } from "../../src/course/cells/versions.ts";
import { loadCourse } from "../../src/course/course.ts";
import { withLanguages } from "../../src/course/language-blocks.ts";
import { readProgram } from "../../src/course/program.ts";
import { sectionsOf } from "../../src/course/sections.ts";
import { temporaryFolder } from "../temporary-folder.ts";

const pageOf = (text: string) => ({ path: "index.mdx", text });
const lesson = (head: string) => `---\ntitle: A\ndescription: B\n${head}\n---\n`;

function courseWith(settings: string, head: string, files: Record<string, string> = {}) {
  const content = temporaryFolder({
    "course.yaml": `version: 1\ntitle: T\n${settings}\nchapters:\n  - { id: c, title: C, lessons: [a] }`,
    "c/a/index.mdx": lesson(head),
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [join("c/a", name), text])),
  });
  return loadCourse(content);
}

const BLOCKS = `It’s <Cpp>é <Fact file="a.ts" /></Cpp><TypeScript>x</TypeScript>.

<Cpp>

## Only here

<Stepper id="s" file="a.ts" />

</Cpp>

End.`;

test("a cell is told which language block it is in", () => {
  const text = withLanguages(pageOf(BLOCKS), ["typescript", "cpp"]);
  expect(text).toContain('It’s <Cpp>é <Fact only="cpp" file="a.ts" /></Cpp>');
  expect(text).toContain('<Cpp block>\n\n## Only here\n\n<Stepper only="cpp" id="s"');
});

test("a language that is left out leaves its anchors, and the other lines their numbers", () => {
  const lines = withLanguages(pageOf(BLOCKS), ["typescript"]).split("\n");
  expect(lines.filter(Boolean)).toEqual([
    "It’s <TypeScript>x</TypeScript>.",
    '<div id="only-here" /><div id="cell-s" />',
    "End.",
  ]);
  expect(lines).toHaveLength(BLOCKS.split("\n").length);
});

test("a book with no C++ drops a cell that is in C++ for every reader", () => {
  const page = pageOf('<Runnable id="r" file="a.cpp" />\n');
  expect(withLanguages(page, ["typescript"], false)).toBe('<div id="cell-r" />\n');
  expect(withLanguages(page, ["typescript"], true)).toBe(page.text);
});

test("two headings of one text share an anchor, and each is listed for its own readers", () => {
  const text =
    "<TypeScript>\n\n## A\n\n</TypeScript>\n\n<Cpp>\n\n## A\n\n</Cpp>\n\n## B<Cpp>++</Cpp>";
  const headings = [
    { depth: 2, slug: "a", text: "A" },
    { depth: 2, slug: "a-1", text: "A" },
    { depth: 2, slug: "b", text: "B++" },
  ];
  const sections = sectionsOf(pageOf(text), headings);
  expect(sections.map(({ anchor, slug, text, only }) => [anchor ?? slug, text, only])).toEqual([
    ["a", "A", "typescript"],
    ["a", "A", "cpp"],
    ["b", "B", "typescript"],
    ["b", "B++", "cpp"],
  ]);
});

test("the settings give the starting language, and cpp: false drops a C++ lesson", () => {
  expect(courseWith("", "").settings.language).toBe("typescript");
  expect(courseWith("language: C++", "").settings.language).toBe("cpp");
  expect(() => courseWith("language: cpp\ncpp: false", "")).toThrow("leaves C++ out");
  expect(() => courseWith("language: java", "")).toThrow("language");
  expect(courseWith("cpp: false", "languages: [cpp]")).toMatchObject({
    lessons: [],
    leftOut: ["c/a"],
  });
});

const BOTH = "languages: [typescript, cpp]";

test.each([
  [BOTH, "good", {}, ["a.ts for typescript", "a.cpp for cpp"]],
  [BOTH, "good", { only: "cpp" }, ["a.cpp for cpp"]],
  [BOTH, "bad", { cpp: { file: "b.cpp" } }, ["a.ts for typescript", "b.cpp for cpp"]],
  [BOTH, "bad", { cpp: false }, ["a.ts standing in"]],
  [BOTH, "bad", {}, "In C++: It is bad."],
  [BOTH, undefined, {}, 'no file "a.cpp"'],
  ["languages: [cpp]", "good", {}, ["a.cpp for all"]],
  ["languages: [typescript]", "good", {}, ["a.ts for all"]],
  ["", "good", {}, ["a.ts for typescript", "a.cpp for cpp"]],
  ["", "bad", {}, ["a.ts standing in"]],
  ["", undefined, {}, ["a.ts standing in"]],
] as const)("with %j, %s C++ and %j, a cell gives %j", async (head, cpp, props, expected) => {
  const course = courseWith("", head, { "a.ts": "", "b.cpp": "", ...(cpp && { "a.cpp": cpp }) });
  const [lesson] = course.lessons;
  const versions = buildVersions<{ file: string }, string>(
    { locals: { course, lesson } },
    { file: "a.ts", ...props },
    async ({ file }) => {
      if (readProgram(lesson, file).source === "bad")
        throw new AuthoringError("", "It is bad.", "");
      return file;
    },
  );
  if (typeof expected === "string") return expect(versions).rejects.toThrow(expected);
  const told = (await versions).map(({ built, only = "all", standsIn }) =>
    standsIn ? `${built} standing in` : `${built} for ${only}`,
  );
  expect(told).toEqual(expected);
});

test("C++ brings the headers that it includes, and what defines them", () => {
  const [lesson] = courseWith("", "", {
    "a.cpp": '#include "b.h"\n#include "c.h"\n#include "iostream"',
    "b.h": "",
    "b.cpp": "void f() {}",
    "c.h": "",
    "c.cpp": "int main() {}",
  }).lessons;
  expect(Object.keys(readProgram(lesson, "a.cpp").modules)).toEqual(["b.h", "b.cpp", "c.h"]);
});
