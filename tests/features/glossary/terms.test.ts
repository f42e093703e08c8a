import { expect, test } from "vitest";
import { loadCourse } from "../../../src/course/course.ts";
import { loadGlossary } from "../../../src/features/glossary/build/index.ts";
import { temporaryFolder } from "../../temporary-folder.ts";

const lesson = (more = "") => `---\ntitle: T\ndescription: D\n${more}---\n\n## A copy\n`;

const TERMS = `
reference:
  means: An arrow.
  section: a-copy
  cpp: { means: Another name. }
NaN: { means: Not a number., only: typescript }
`;

function load(terms: string, settings = "", lessons = "one, two") {
  const content = temporaryFolder({
    "course.yaml": `version: 1\ntitle: B\n${settings}\nchapters: [{ id: a, title: A, lessons: [${lessons}] }]`,
    "a/one/index.mdx": lesson(),
    "a/one/terms.yaml": terms,
    "a/two/index.mdx": lesson("languages: [cpp]\n"),
    "a/two/terms.yaml": "pointer: { means: An address. }",
  });
  return loadGlossary(loadCourse(content));
}

test("each reader has their own definitions, and is told which are about the other language", () => {
  expect(load(TERMS)).toMatchObject({
    typescript: [
      { id: "reference", definition: "An arrow.", section: "a-copy", about: undefined },
      { id: "nan" },
      { id: "pointer", about: "cpp" },
    ],
    cpp: [
      { id: "reference", definition: "Another name.", section: "a-copy" },
      { id: "pointer", about: undefined },
    ],
  });
});

test("an edition has no term of a language or a lesson that it lacks", () => {
  const withoutCpp = load(TERMS, "cpp: false");
  expect(Object.keys(withoutCpp)).toEqual(["typescript"]);
  expect(withoutCpp.typescript?.map(({ id }) => id)).toEqual(["reference", "nan"]);
  expect(load(TERMS, "", "two").cpp?.map(({ id }) => id)).toEqual(["pointer"]);
});

test("of two lessons that define a term, the earlier stands", () => {
  expect(load("Pointer: { means: First. }").cpp).toMatchObject([{ definition: "First." }]);
});

test("a file saved on Windows reads the same, and an empty one has no terms", () => {
  expect(load(`\uFEFF${TERMS.replaceAll("\n", "\r\n")}`)).toEqual(load(TERMS));
  expect(load("", "", "one").cpp).toEqual([]);
});

test.each([
  ["x: { means: X., section: a-cpy }", /no such heading[^]*Write "a-copy"/],
  ["x: { mean: X. }", /Write "means"/],
  ["x: { means: X., also: y }", /Write a list/],
])("%s is refused, with the fix", (terms, message) => {
  expect(() => load(terms)).toThrow(message);
});

test("the book defines the exam's terms for C++, and shows that reader no TypeScript", () => {
  const { cpp = [] } = loadGlossary(loadCourse());
  expect(cpp.map(({ id }) => id)).toEqual(
    expect.arrayContaining([
      "dereference",
      "address-of-operator",
      "pointer-arithmetic",
      "pass-by-value",
      "constructor",
      "undefined-behaviour",
    ]),
  );
  const typescript = /TypeScript|===|`undefined`|`null`|\.length\b|Math\./;
  expect(cpp.filter(({ definition }) => typescript.test(definition))).toEqual([]);
});
