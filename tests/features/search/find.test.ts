import { expect, test } from "vitest";
import { find, type Index } from "../../../src/features/search/rules/find.ts";
import { suggest } from "../../../src/features/search/rules/terms.ts";
import { term } from "../glossary/term.ts";

const TERMS = [
  term("segmentation fault", { lessonId: "a/crash", otherNames: ["segfault"], everywhere: true }),
  term("binary search", { lessonId: "a/binary" }),
  term("worst case", { lessonId: "a/cost" }),
  term("in place", { lessonId: "a/quick" }),
  term("out of bounds", { lessonId: "a/arrays" }),
  term("child", { lessonId: "a/heap" }),
  term("class", { lessonId: "a/growing" }),
].map((each) => ({ ...each, title: "", chapter: "" }));

const PAGES = {
  crash: "Your program may have a segmentation fault.",
  radix: "If d is the digit, each value has its place.",
  files: "An ifstream reads a file. Call push_back, then delete[] it.",
  cinema: `The cinema has binary tickets. ${"Go ".repeat(20)} a tree has undefined behaviour.`,
  keyboard: "Read it with cin, and delete it.",
};

/** Like Pagefind at its worst, it offers every page for any words. */
const index: Index = {
  terms: { typescript: TERMS, cpp: TERMS },
  pages: async (_words, language) =>
    Object.entries(language === "cpp" ? { ...PAGES, memory: "Use nullptr." } : PAGES).map(
      ([name, content]) => ({
        url: `/a/${name}/?language=${language}`,
        content,
        meta: { title: name },
        anchors: [],
      }),
    ),
};

const found = async (query: string) =>
  (await find(query, "typescript", index)).map(({ path }) => path.split("/")[2]);

test.each([
  ["ifstream", ["files"]],
  ["ifstr", ["files"]],
  ["cin", ["keyboard"]],
  ["delete[]", ["files"]],
  ["push back", ["files"]],
  ["reading files", ["files"]],
  ["Undefined behavior", ["cinema"]],
  ["cinema tree", ["cinema"]],
  ["seg fault", ["crash"]],
  ["Why does my program have a segmentation fault?", ["crash"]],
  ["what is in-place", ["quick"]],
  ["place", ["radix"]],
  ["out-of-bounds", ["arrays"]],
  ["binary s", ["binary"]],
  ["worst case of binary search", ["cost", "binary"]],
])("%s finds %j", async (query, pages) => expect(await found(query)).toEqual(pages));

test.each([
  "dereference",
  "iffy",
  "ifstream zzqx",
  "binary tree",
  "binary search tree",
  "child class",
  '"file reads"',
  "(((",
  "constructor",
  "?",
  "x ".repeat(50_000),
])("query %# finds nothing", async (query) => expect(await found(query)).toEqual([]));

test("the other language's pages are found, and say so", async () => {
  expect(await find("nullptr", "typescript", index)).toMatchObject([
    { path: "/a/memory/", language: "cpp" },
  ]);
});

test.each([
  ["binary serach", "binary search"],
  ["what is a segfualt", "segfault"],
  ["binary search tree", "binary search"],
  ["child process", undefined],
  ["polymorphism", undefined],
])("for %s, it suggests %s", (query, other) => expect(suggest(query, TERMS)).toBe(other));
