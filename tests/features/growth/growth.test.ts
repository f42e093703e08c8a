import { expect, it } from "vitest";
import { costsOf, type Cost } from "../../../src/features/growth/rules/costs.ts";
import { measure } from "../../../src/features/growth/rules/measure.ts";
import { builtInRules } from "../../../src/features/growth/rules/growth-rules.ts";
import { run } from "../../../src/machine/run.ts";

async function costs(source: string, pushes: number): Promise<Cost[]> {
  const result = await measure({ label: "rule", source }, pushes, run);
  if ("message" in result) throw new Error(result.message);
  return costsOf(result);
}

it("measures the totals that arithmetic predicts", async () => {
  const totals = [];
  for (const { source } of builtInRules(10)) totals.push((await costs(source, 32))[31].total);
  expect(totals).toEqual([(31 * 32) / 2, 1 + 11 + 21 + 31, 1 + 2 + 3 + 5 + 8 + 12 + 18 + 27, 31]);
});

it("charges copies to the push that caused them", async () => {
  const doubling = await costs(builtInRules(2)[3].source, 6);
  expect(doubling.map((cost) => cost.copies)).toEqual([0, 1, 2, 0, 4, 0]);
  expect(doubling.map((cost) => cost.wasted)).toEqual([0, 0, 1, 0, 3, 2]);
  expect(doubling[4].average).toBe(7 / 5);
});

it("does not count what the rule itself stores or allocates", async () => {
  const busy = `import { alloc, free } from "stepbook";
    export const grow = (n) => { const p = alloc(9); p[0] = n; free(p); return n * 2; };`;
  expect((await costs(busy, 6)).map((cost) => cost.copies)).toEqual([0, 1, 2, 0, 4, 0]);
});

it.each([
  [
    "const grow = (n) => n * 1.5;",
    /`grow\(1\)` returned 1\.5\. The new capacity must be a whole/,
    undefined,
  ],
  ["const grow = (n) => n;", /greater than 1/, undefined],
  ["const other = 1;", /Write a function called `grow`/, undefined],
  ["function grow(n) {\n  return m;\n}", /`m`/, 2],
])("explains the rule %j", async (source, message, line) => {
  expect(await measure({ label: "rule", source }, 8, run)).toEqual({
    message: expect.stringMatching(message),
    line,
  });
});

const inCpp = (source: string) => measure({ label: "rule", source, language: "cpp" }, 40, run);

it("measures the same costs for a rule in C++, which may have a `main`", async () => {
  const source = "int grow(int capacity) { return capacity + 10; }\nint main() { return grow(1); }";
  expect(await inCpp(source)).toEqual(
    await measure({ ...builtInRules(10)[1], label: "rule" }, 40, run),
  );
});

it.each([
  ["int grow(int n) { return n * 1.5; }", /`grow\(1\)` returned 1\. The new capacity/, undefined],
  ["double grow(int n) { return n * 1.5; }", /returned 1\.5\./, undefined],
  ["int other = 1;", /Write a function `int grow\(int capacity\)`/, undefined],
  ["int grow(int n) {\n  return m;\n}", /`m`/, 2],
  ["int grow(int n) {\n  int m;\n  return n + m;\n}", /`m`/, 3],
])("explains the C++ rule %j", async (source, message, line) => {
  expect(await inCpp(source)).toEqual({ message: expect.stringMatching(message), line });
});
