import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { highlightLines } from "../../../src/player/code/highlight.ts";
import { ROLES } from "../../../src/player/code/theme.ts";

test("gives each line its own HTML, with a class for each role", async () => {
  expect(await highlightLines("let n: number = f(1);\r\n\r\n/* a\nb */", "ts")).toEqual([
    '<span class="tk">let</span> n: <span class="tt">number</span> = ' +
      '<span class="tf">f</span>(<span class="tl">1</span>);',
    "",
    '<span class="tc">/* a</span>',
    '<span class="tc">b */</span>',
  ]);
});

test("keeps markup in code as text", async () => {
  expect(await highlightLines('"<img onerror>&lt;"', "ts")).toEqual([
    '<span class="tl">"&lt;img onerror&gt;&amp;lt;"</span>',
  ]);
});

test("highlights C++", async () => {
  const [line] = await highlightLines("int* p = new int[3];", "cpp");
  expect(line).toContain('<span class="tt">int</span>');
  expect(line).toContain('<span class="tk">new</span>');
});

const css = ["src/ui/styles/tokens.css", "src/player/code/code.css"]
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");

function luminance(token: string, scheme: 1 | 2): number {
  const hex = new RegExp(`--${token}: light-dark\\(#(\\w+), #(\\w+)\\)`).exec(css)![scheme];
  const [r, g, b] = [0, 2, 4]
    .map((at) => parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

test.each(ROLES)("%s code meets AA on the surface and on every wash", (role) => {
  const washes = ["accent", "value", "compared", "written", "settled", "error"];
  for (const ground of ["surface", "surface-sunken", ...washes.map((name) => `${name}-wash`)]) {
    for (const scheme of [1, 2] as const) {
      const a = luminance(role === "plain" ? "ink" : `code-${role}`, scheme) + 0.05;
      const b = luminance(ground, scheme) + 0.05;
      expect(Math.max(a / b, b / a), ground).toBeGreaterThanOrEqual(4.5);
    }
  }
});
