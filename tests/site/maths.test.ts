import { expect, test } from "vitest";
import { exerciseIdsIn, tagsIn } from "../../src/course/lesson-tree.ts";
import { replaceFormulas, type Syntax } from "../../src/course/maths/formulas.ts";
import { checkMaths, labelWithMaths } from "../../src/course/maths/set-maths.ts";
import { compile } from "./compile-lesson.ts";

function formulasIn(text: string, syntax: Syntax = "mdx"): string[] {
  const found: string[] = [];
  replaceFormulas(text, syntax, ({ tex, isDisplayed }) => {
    found.push(`${isDisplayed ? "displayed" : "inline"} ${tex?.trim()}`);
    return "";
  });
  return found;
}

test.each([
  ["It's $$a < b$$, or $$c_{1}$$.", ["inline a < b", "inline c_{1}"]],
  ["$$n$$ values", ["inline n"]],
  ["So\n$$n$$\nit is.", ["displayed n"]],
  ["$$\na\n+ b\n$$", ["displayed a\n+ b"]],
  ["$$a\nb$$", ["displayed a\nb"]],
  ["$$5\\$$$ each", ["inline 5\\$"]],
  ["A ` and\n\n$$n$$ and `", ["inline n"]],
  ['<A b={{ c: "}>$$" }} d="$$">$$n$$</A>', ["inline n"]],
  ["{/* It's $$ */} $$n$$", ["inline n"]],
  ["From $5 to $6, or \\$\\$.", []],
  ["`$$` and `` `$$ `` and `$$n$$`", []],
  ["```sh\necho $$\n\n`\n```\n\n  ~~~\n  $$\n  ~~~", []],
  ["export const price = (n) => `$${n}`;\nexport const two = '$$';", []],
])("the formulas of %j are found", (text, expected) => {
  expect(formulasIn(text)).toEqual(expected);
});

test("in a task, < and { are text, and indented lines are code", () => {
  const task = "If a<b or {, then $$n$$, not `$$m$$`.\n\n    echo $$\n\n```\n$$\n```";
  expect(formulasIn(task, "markdown")).toEqual(["inline n"]);
});

test("braces in a formula are TeX, and those between single dollar signs are still evaluated", async () => {
  const code = await compile("From $5 {1 + 1} to $6: $$\\frac{n}{a b} < x$$.");
  expect(code).toContain("<mfrac>");
  expect(code).toMatch(/"From \$5 ",\s*1 \+ 1,\s*" to \$6: "/);
});

test("the lesson reader sees the tags round a formula, at their own offsets", async () => {
  const text = `<Predict id="p">\n  <Choice value={1}>\n    $$\n    \\sum_{i = 1}^{n} <i\n    $$\n  </Choice>\n</Predict>\n\nSo $$𝑥_{a b} +\n{c d}$$ it is.\n\n<Exercise id="e" />`;
  const page = { path: "maths.mdx", text };
  expect(exerciseIdsIn(page)).toEqual(["e"]);
  expect(tagsIn(page, "Exercise")[0].position?.start.offset).toBe(text.indexOf("<Exercise"));
  expect(await compile(text)).toContain("<munderover>");
});

test("a heading's formula is in its anchor and its line of the contents", async () => {
  expect(await compile("## Why $$n \\log n$$ wins")).toContain(
    '"slug":"why-n-log-n-wins","text":"Why n log n wins"',
  );
});

test.each([
  ["So $$\\frak{a}{$$.", 3, "cannot be set"],
  ["One.\nSo $$\\nosuch n$$.", 4, "Unsupported function name: \\nosuch."],
  ["So $$n^$$.", 3, "unfinished"],
  ["So $$\\cancel{n}$$.", 3, "Not every browser"],
  ["$$\n\\frac{a b}{2}\n\nNext $$n$$.", 3, "no closing $$"],
  ["<Choice cpp={{ label: '$$n^$$' }} />", 3, "unfinished"],
  ['\n<Choice value={1} label="$$\\nosuch$$" />', 4, "\\nosuch"],
  ["$$\nn\n$$\n\nSo $$a +\nb$$.\n\nIt has {n} values.", 10, "names a variable"],
])("the mistake in %j is given with its line", async (text, line, advice) => {
  const message = await compile(text).catch((error: Error) => error.message);
  expect(message).toContain(`content/a/b/index.mdx: Line ${line}: `);
  expect(message).toContain(advice);
});

test("a bad formula in a hint is given with its line of the task's file", () => {
  const page = { path: "task.md", text: "---\nhints:\n  - Think\n    of $$\\nosuch$$.\n---" };
  expect(() => checkMaths("Think of $$\\nosuch$$.", page)).toThrow("task.md: Line 4: ");
});

test("a label's text stays text, and its formula is never displayed", () => {
  expect(labelWithMaths("<b> $$n$$")).toMatch(/^&lt;b(>|&gt;) <math /);
  expect(labelWithMaths("$$n$$")).not.toContain("block");
  expect(labelWithMaths("`$$` or \\$\\$")).toBe('<code class="prose-code">$$</code> or $$');
  expect(labelWithMaths("$5")).toBeUndefined();
});
