import { describe, expect, it } from "vitest";
import { isTooIntricate, renderNote } from "../../../src/features/notebook/rules/markdown.ts";

describe("a note", () => {
  it("is Markdown, with headings below the page's own", () => {
    expect(renderNote("# Sums\n\n*a* `b < c` [d](https://example.com/)")).toBe(
      "<h2>Sums</h2>\n<p><em>a</em> <code>b &lt; c</code> " +
        '<a rel="noreferrer nofollow" href="https://example.com/">d</a></p>',
    );
  });

  it.each([
    "<script>alert(1)</script>",
    "a <img src=x onerror=alert(1)>",
    "![a](https://example.com/a.png)",
    "![a][b]\n\n[b]: https://example.com/a.png",
    "[a](javascript:alert(1))",
    "[a](JaVa&#x53;cript:alert(1))",
    "<javascript:alert(1)>",
    "[a](data:text/html,x)",
    '[a](https://example.com/ "\\" onclick=\\"x")',
  ])("makes no markup but paragraphs and plain links of %s", (markdown) => {
    const allowed = /<\/?[pa]>|<a rel="[a-z ]+" href="https:[^"]*"( title="[^"]*")?>/g;
    expect(renderNote(markdown).replace(allowed, "")).not.toContain("<");
  });

  it("is not parsed where that would hang the page", () => {
    for (const piece of ["- ", "> ", "*a_ ", "["]) {
      expect(isTooIntricate(piece.repeat(2000))).toBe(true);
    }
    expect(isTooIntricate("- a **point**\n  - and `a[i]`\n".repeat(50))).toBe(false);
  });
});
