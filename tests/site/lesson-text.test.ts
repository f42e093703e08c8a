import { expect, test } from "vitest";
import { compile } from "./compile-lesson.ts";

test.each([
  ["While i <= n, go on.", "MDX reads < as the start of a tag"],
  ["<Stepper id=“a” />", "straight quotes"],
  ["A vector<int> grows.", "put it between backticks"],
  ['<Stepper id="a">', "end the tag with />"],
  ["The block { is open.", "MDX reads { as the start of a value"],
  ["<!-- Later. -->", "{/* this */}"],
  ["import the file first.", "cannot begin with"],
  ["The set {1, 2, 3}.", "would give only its last value"],
  ["It has {n} values.", 'names a variable, "n"'],
  ['<stepper id="a" />', "Write <Stepper>."],
  ["<Bird lenght={5} />", 'Write "length".'],
  ['<Aside knid="try">Go.</Aside>', 'Write "kind".'],
  ['<Exercise id="a" points={5} />', "Remove it, or use one of: id."],
  ["<Checklist hidden />", 'has no attribute "hidden"'],
  ["<Mastermind colours={8} />", "Remove it, or use one of: id, size, letters"],
  ["![A heap](./heap.png)", 'There is no picture "./heap.png".'],
  ["<Stepper call={sort} />", 'names a variable, "sort"'],
])("the mistake in %s is given with its file, line and fix", async (text, advice) => {
  const message = await compile(text).catch((error: Error) => error.message);
  expect(message).toMatch(/^content\/a\/b\/index\.mdx: Line 3: .+\n.+\nFix: /);
  expect(message).toContain(`\n  ${text}\n`);
  expect(message).toContain(advice);
});

test.each([
  "{/* A comment. */}",
  "<aside><Bird length={5} /> ![A heap](/heap.png)</aside>",
  "It has {Math.max(1, 2)} values, in {frontmatter.title}.",
  "<Stepper input={[1, 2]} args={[undefined]} cpp={false} constants={{ SIZE: 5 }} hideCode />",
  "export const n = 3;\n\nIt has {n} values.",
])("%s is no mistake", async (text) => {
  expect(await compile(text)).toContain("MDXContent");
});
