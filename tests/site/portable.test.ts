import { expect, test } from "vitest";
import { baseToBuild, madeRelative } from "../../src/site/integration/portable.ts";
import { PORTABLE_BASE as BASE } from "../../src/site/portable-base.ts";

const moved = (file: string, text: string) =>
  madeRelative(file, Buffer.from(text), BASE).toString();

test("--base ./ is portable, a path stays as it is, and anything else is refused", () => {
  for (const asked of ["/./", "/."]) expect(baseToBuild(asked)).toBe(BASE);
  for (const path of ["/", "/cs1/", "/~a/v1.2/é b/", "/.well/"])
    expect(baseToBuild(path)).toBe(path);
  for (const asked of ["/../", "/./cs1/", "/https://example.edu/cs1/", "/cs1/?a/"])
    expect(() => baseToBuild(asked)).toThrow(`"${asked.slice(1)}" is not a path`);
});

test("each address is given the way back to the root", () => {
  expect(moved("index.html", `<a href="${BASE}">`)).toBe('<a href="./">');
  expect(moved("a/b/index.html", `<img srcset="${BASE}1.png 1x, ${BASE}2.png 2x">`)).toBe(
    '<img srcset="../../1.png 1x, ../../2.png 2x">',
  );
  expect(moved("_astro/a.css", `url(${BASE}_astro/b.woff2)`)).toBe("url(../_astro/b.woff2)");
});

test("an author's text comes through whole", () => {
  const text = 'é <code>href="/cs1/" url(/_astro/a) /./ ./ $& "/"</code>';
  expect(moved("a/index.html", `<a href="${BASE}">${text}`)).toBe(`<a href="../">${text}`);
});

test.each([
  ["terms.json", `"${BASE}a/"`],
  ["_astro/a.js", `"${BASE}"`],
  ["index.html", `https://example.edu${BASE}`],
  ["index.html", encodeURIComponent(BASE)],
])("an address that %s cannot be rid of fails the build", (file, text) => {
  expect(() => moved(file, text)).toThrow(`/${file}: This file holds an address`);
});
