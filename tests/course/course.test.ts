import { describe, expect, test } from "vitest";
import { loadCourse } from "../../src/course/course.ts";
import { resolveLink } from "../../src/course/resolve-link.ts";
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
    expect(course.assignments.map(({ id }) => id)).toEqual(["a/one"]);
    expect(course.settings).toMatchObject({ cpp: true, solutions: true });
  });

  test("refuses a listed lesson that does not exist", () => {
    expect(() => load(chapters("won"))).toThrow(
      'The lesson "a/won" is listed, but content/a/won/index.mdx does not exist.\nFix: Correct',
    );
  });

  test.each([
    [chapters("one, one"), 'chapters.0.lessons: "one" is listed twice.'],
    [chapters("One"), '"One" must be lower-case letters, digits and hyphens.'],
    [chapters("one", "play"), `"play" is the address of one of the site's own pages.`],
    [`${chapters("one")}\nsolution: false`, 'Unrecognized key: "solution"'],
    [`${chapters("one")}\nsolutions: nope`, "solutions: Invalid input: expected boolean"],
    [`${chapters("one")}\nassignments: [one]`, 'There is no lesson "one".'],
    ["chapters: [", "course.yaml: This is not valid YAML."],
  ])("names the mistake in %s", (settings, message) => {
    expect(() => load(settings)).toThrow(message);
  });

  test("names a lesson with no title", () => {
    expect(() => load(chapters("one"), { "a/one/index.mdx": "Text" })).toThrow(
      /a\/one\/index\.mdx: title: [^]*Fix: Begin the file with a title/,
    );
  });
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
