import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeEmbeds } from "../../../src/features/embed/build/integration.ts";
import { temporaryFolder } from "../../temporary-folder.ts";

const FRAME = '<meta name="slot" content="styles">[[id]]|[[link]]|[[cell]]|[[scripts]]';
const page = (body: string): string =>
  `<html><head><link rel="stylesheet" href="/a.css"></head><body><main><h1>A &lt;b&gt;</h1>${body}</main><script>site()</script></body></html>`;
const exercise = (id: string): string =>
  `<section id="exercise-${id}" data-cell="${id}"></section>`;

function build(pages: Record<string, string>): string {
  const files = Object.entries(pages).map(([path, body]) => [`${path}/index.html`, page(body)]);
  const site = temporaryFolder({ "embed/index.html": FRAME, ...Object.fromEntries(files) });
  writeEmbeds(site, "/cs1/");
  return join(site, "embed");
}

test("an embed has its own cell, as written, and the scripts that its page's cells share", () => {
  const embeds = build({
    "a/b": `<p>Prose</p><div data-cell="a/b/one"><script>shared()</script>One</div>
      <div id="cell-two" data-cell="a/b/two"><!--x-->$& [[id]] <a href="#up">up</a></div>`,
  });
  expect(readdirSync(embeds)).toEqual(["a-b-one", "a-b-two"]);
  const read = (id: string) => readFileSync(join(embeds, id, "index.html"), "utf8").split("|");
  expect(read("a-b-one")[2]).toBe('<div data-cell="a/b/one">One</div>');
  expect(read("a-b-two")).toEqual([
    '<link rel="stylesheet" href="/a.css">a-b-two',
    '<a href="/cs1/a/b/#cell-two">A &lt;b&gt;</a>',
    '<div id="cell-two" data-cell="a/b/two"><!--x-->$& [[id]] <a href="/cs1/a/b/#up">up</a></div>',
    "<script>shared()</script>",
  ]);
});

test.each([
  [{ "a/b": '<p data-cell="a/b/c-d"></p>', "a/b-c": '<p data-cell="a/b-c/d"></p>' }, "a-b-c-d"],
  [{ "a/b": exercise("bird"), "play/bird": '<p data-cell="bird"></p>' }, "bird"],
  [{ "a/b": '<p data-cell="a/b/bird"></p>'.repeat(2) }, "a-b-bird"],
])("a clash fails the build: %j", (pages, id) => {
  expect(() => build(pages)).toThrow(`would both be embedded at /embed/${id}/.\nFix: Give`);
});

test("an exercise that is shown twice has one embed", () => {
  expect(readdirSync(build({ "a/b": exercise("sum"), "a/c": exercise("sum") }))).toEqual(["sum"]);
});
