import { expect, test } from "vitest";
import { withoutCppSections } from "../../src/course/cpp-sections.ts";

const without = (text: string) => withoutCppSections({ path: "index.mdx", text });
const LISTING = '<Listing file="a.ts" />';

test.each(["## Next\n\nMore.", "<Remember>\n\n- It.\n\n</Remember>", ""])(
  "a section that presents a twin goes, but for its anchors and its lines, up to %j",
  (after) => {
    const section = `## The same in C++\n\n${LISTING}\n\n### A \`vector<T>\`\n\n\`\`\`\n## no\n\`\`\`\n\n`;
    expect(without(`Text.\n\n${section}${after}`)).toBe(
      `Text.\n\n<div id="the-same-in-c" />\n\n\n\n<div id="a-vectort" />\n\n\n\n\n\n${after}`,
    );
  },
);

test.each([
  `## Swapping\n\nIn C++ too.\n\n${LISTING}`,
  `## In C++\n\n${LISTING}\n\n<Exercise id="a" />`,
  "## In C++\n\nWords alone.",
  `## In C++\n\n{/* ${LISTING} */}`,
  `~~~\n## In C++\n\n${LISTING}\n~~~`,
  '## In C++\n\n<Listing file="a.cpp" />',
  '## In C++\n\n<Listing file="a.ts" cpp={false} />',
  `\`\`\`mdx\n## In C++\n\n${LISTING}\n\`\`\``,
])("%j stays", (lesson) => {
  expect(without(lesson)).toBe(lesson);
});
