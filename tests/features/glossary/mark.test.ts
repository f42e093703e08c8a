import { expect, test } from "vitest";
import { markTerms } from "../../../src/features/glossary/build/mark.ts";
import type { Glossary } from "../../../src/features/glossary/index.ts";
import { term } from "./term.ts";

const TERMS = [term("pointer", { everywhere: true }), term("null pointer"), term("key")];

const mark = (html: string, lesson = "a/two", glossary: Glossary = { typescript: TERMS }) =>
  markTerms(html, lesson, glossary, ({ id }) => `[${id}]`);

test("the first use of a term is marked, in its longest name and in the plural", () => {
  expect(mark("<p>Null\npointers &amp; a pointer, a pointer.</p>")).toBe(
    "<p><a [null pointer]>Null\npointers</a> &amp; a <a [pointer]>pointer</a>, a pointer.</p>",
  );
});

test("a word of several senses is marked only in bold, in its own lesson", () => {
  const html = "<p>Press a key. The <strong>key</strong> waits.</p>";
  expect(mark(html)).toBe(html);
  expect(mark(html, "a/one")).toContain("a key. The <strong><a [key]>key</a></strong>");
});

test("a term in a fold is marked", () => {
  expect(mark("<details><summary>A pointer</summary><p>A pointer</p></details>")).toBe(
    "<details><summary>A pointer</summary><p>A <a [pointer]>pointer</a></p></details>",
  );
});

test.each([
  "<p><code>pointer</code></p>",
  '<p><a href="/">pointer</a></p>',
  "<h2>pointer</h2>",
  '<div class="cell" data-cell="x"><p>pointer</p></div>',
  '<section class="remember"><p>pointer</p></section>',
  "<template><p>pointer</p></template>",
  '<p title="pointer">pointerless</p>',
])("%s is left alone", (html) => expect(mark(html)).toBe(html));

test("shared text is marked only for the language that has the term", () => {
  expect(mark("<p>A pointer.</p>", "a/two", { typescript: [], cpp: TERMS })).toBe(
    '<p>A <span data-only="typescript">pointer</span><span data-only="cpp"><a [pointer]>pointer</a></span>.</p>',
  );
});

test("a use in one language's text does not take the other's first use", () => {
  const html = '<div class="one-language" data-only="cpp"><p>pointer</p></div><p>pointer</p>';
  const marked = mark(html, "a/two", { typescript: TERMS, cpp: TERMS });
  expect(marked).toContain('data-only="cpp"><p><a [pointer]>');
  expect(marked).toContain('<span data-only="typescript"><a [pointer]>');
});
