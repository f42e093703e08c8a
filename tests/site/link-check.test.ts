import { expect, test } from "vitest";
import { findBrokenLinks } from "../../src/site/integration/link-check.ts";
import { temporaryFolder } from "../temporary-folder.ts";

function check(href: string): string[] {
  const site = temporaryFolder({
    "index.html": '<h2 id="café">Café</h2>',
    "notes.pdf": "",
    "a/b/index.html": `<p id="here" title="a > b"><a href="${href}">link</a></p>`,
  });
  return findBrokenLinks(site, "/cs1/").map(({ where, problem }) => `${where} ${problem}`);
}

test.each([
  "/cs1/",
  "/cs1/#caf%C3%A9",
  "/cs1/a/b/?x=1&amp;y=2#here",
  "/cs1/#code=abc",
  "../../notes.pdf",
  "#here",
  "https://example.org/nowhere",
  "mailto:someone@example.org",
])("%s is sound", (href) => {
  expect(check(href)).toEqual([]);
});

test.each([
  ["/cs1/a/c/", "leads to no page or file"],
  ["/cs1/a/", "leads to no page or file"],
  ["/a/b/", "leaves the base path /cs1/"],
  ["#there", "names an anchor that /a/b/ does not have"],
  ["/cs1/#here", "names an anchor that / does not have"],
])("%s is broken", (href, problem) => {
  expect(check(href)).toEqual([`/a/b/ The link "${href}" ${problem}.`]);
});

test("a picture from another host is refused, since the policy would block it", () => {
  const site = temporaryFolder({ "index.html": '<img src="https://example.org/a.png">' });
  expect(findBrokenLinks(site, "/")[0].problem).toContain("loads from another host");
});
