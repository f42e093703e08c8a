import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "astro/zod";
import { describe, expect, test } from "vitest";
import { loadCourse } from "../../src/course/course.ts";
import { resolveLink } from "../../src/course/resolve-link.ts";
import { parseYaml } from "../../src/course/validate.ts";
import { temporaryFolder } from "../temporary-folder.ts";

const lesson = (title: string) => `---\r\ntitle: ${title}\r\ndescription: About it.\r\n---\r\nText`;

function load(settings: string, files: Record<string, string> = {}) {
  return loadCourse(
    temporaryFolder({
      "course.yaml": `version: 1\ntitle: Book\n${settings}`,
      "a/one/index.mdx": lesson("One"),
      "a/two/index.mdx": lesson("Two"),
      "b/three/index.mdx": lesson("Three"),
      ...files,
    }),
  );
}

const chapters = (lessons: string, id = "a") =>
  `chapters: [{ id: ${id}, title: A, lessons: [${lessons}] }]`;

describe("the course", () => {
  test("follows the settings' order, and leaves out what they do not list", () => {
    const course = load(`${chapters("two, one")}\nassignments: [b/three, a/one]`);
    expect(course.lessons.map(({ title }) => title)).toEqual(["Two", "One"]);
    expect(course.leftOut).toEqual(["b/three"]);
    expect(course.assignedLessons.map(({ id }) => id)).toEqual(["a/one"]);
    expect(course.settings).toMatchObject({ cpp: true, solutions: true });
  });

  test("groups any lessons under any headings, and says what a lesson then lacks", () => {
    const weeks = "chapters: [{ title: Week 1, lessons: [b/three, a/one] }]";
    const needy = "---\ntitle: One\ndescription: It.\nneeds: [a/two, b/three]\n---\n";
    const { chapters, warnings } = load(weeks, { "a/one/index.mdx": needy });
    expect(chapters).toMatchObject([
      { title: "Week 1", lessons: [{ id: "b/three" }, { id: "a/one" }] },
    ]);
    expect(warnings).toEqual([expect.stringMatching(/a\/one builds on .* leaves out: a\/two\.$/)]);
  });

  test("takes off and no for false, and a blank for no text", () => {
    const { settings } = load(`${chapters("one")}\ncpp: No\nsolutions: off\ndescription:\nwords:`);
    expect(settings).toMatchObject({ cpp: false, solutions: false, description: "", words: {} });
  });

  test.each(["latin1", "utf16le"] as const)("reads files saved as %s", (encoding) => {
    const save = (text: string) =>
      Buffer.from((encoding === "latin1" ? "" : "\uFEFF") + text, encoding);
    const content = temporaryFolder({ "a/one/index.mdx": "" });
    writeFileSync(
      join(content, "course.yaml"),
      save(`version: 1\ntitle: Étude\n${chapters("one")}`),
    );
    writeFileSync(join(content, "a/one/index.mdx"), save(lesson("Café")));
    const { settings, lessons } = loadCourse(content);
    expect([settings.title, lessons[0].title]).toEqual(["Étude", "Café"]);
  });

  test("refuses a listed lesson that does not exist", () => {
    expect(() => load(chapters("won"))).toThrow(
      'The lesson "a/won" is listed, but content/a/won/index.mdx does not exist.\nFix: Correct',
    );
  });

  test.each([
    [chapters("one, one"), 'Line 3: "lessons": "one" is listed twice.'],
    [chapters("One"), '"One" must be lower-case letters, digits and hyphens.'],
    [chapters("one", "play"), `"play" is the address of one of the site's own pages.`],
    [
      `${chapters("one")}\nsolution: false`,
      'Line 4: There is no setting "solution" here.\nFix: Write "solutions".',
    ],
    [`${chapters("one")}\ncolour: red`, "Fix: Remove it, or use one of: version, title,"],
    [`${chapters("one")}\nsolutions:`, 'Line 4: "solutions" is empty.'],
    [`${chapters("one")}\ndescription: 101`, "it reads as 101.\nFix: Put the text between"],
    ["chapters:\n  - id: a\n    lessons: [one]", 'Line 4: "title" is missing.'],
    [chapters("one - two"), "Fix: Start each item of a list in the same column"],
    [chapters("twoo"), 'Fix: Correct it to "two"'],
    [chapters("three"), 'Fix: Write "b/three"'],
    ["chapters: [{ title: Week 1, lessons: [one] }]", '"Week 1" lists "one", but has no id.'],
    [chapters("one, a/one"), '"a/one" is listed twice.'],
    ["chapters:\n\t- id: a", "Fix: Indent with spaces"],
    [
      `${chapters("one")}\nsolutions: nope`,
      '"solutions" must be true or false, but it reads as "nope".',
    ],
    [`${chapters("one")}\nassignments: [one]`, 'There is no lesson "one".'],
    [
      `${chapters("one")}\nassignments:\n  - lesson: a/one\n    due: 1 May`,
      "Give the assignment an id",
    ],
    [`${chapters("one")}\nassignments:\n  a/one: { points: 5 }`, "Fix: Begin each with a hyphen"],
    [chapters("{ id: one, title: One }"), "Fix: List the names of their folders"],
    [`${chapters("one")}\nwords: { brid: A.txt }`, 'Fix: Write "bird".'],
    ["chapters: [", "course.yaml: This is not valid YAML."],
  ])("names the mistake in %s", (settings, message) => {
    expect(() => load(settings)).toThrow(message);
  });

  test("counts the lines of a lesson's heading from the top of its file", () => {
    const files = { "a/one/index.mdx": "---\ntitle: One\ndescription: Two\nneed: []\n---\n" };
    expect(() => load(chapters("one"), files)).toThrow('Line 4: There is no setting "need" here.');
  });

  test("names a lesson with no title", () => {
    expect(() => load(chapters("one"), { "a/one/index.mdx": "Text" })).toThrow(
      /a\/one\/index\.mdx: "title" is missing[^]*Fix: Begin the file with a title/,
    );
  });
});

test("a setting with several forms is judged by the one that it resembles", () => {
  const schema = z.strictObject({
    file: z.union([z.string(), z.strictObject({ from: z.string() })]),
  });
  expect(() => parseYaml("file: { form: a.txt }", schema, "a.yaml", "")).toThrow(
    /no setting "form" here[^]*Write "from"/,
  );
});

test.each([
  ["/a/two", "/a/two/"],
  ["../two/#part", "/a/two/#part"],
  ["/playground/?x=1", "/playground/?x=1"],
  ["/", "/"],
  ["/notes.pdf", "/notes.pdf"],
  ["#part", "#part"],
  ["https://example.org/a", "https://example.org/a"],
  ["/b/three/#part", undefined],
  ["../../b/three", undefined],
])("the link %s leads to %s", (href, expected) => {
  expect(resolveLink(href, "a/one", ["b/three"])).toBe(expected);
});
