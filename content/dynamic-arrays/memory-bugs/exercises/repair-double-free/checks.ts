import { check, range, same, type Mistakes, type Program } from "stepbook/checks";

const pad = (t: Program, values: number[], width: number) =>
  t.drive(
    `
    import { alloc, free } from "stepbook";
    const a = alloc(values.length);
    for (let i = 0; i < a.length; i++) a[i] = values[i];
    const result = padded(a, width);
    const seen = { a: [...a], result: [...result] };
    free(a);
    free(result);
    return seen;`,
    { values, width },
  );

const CASES: [name: string, values: number[], width: number][] = [
  ["Pads a short block", [5, 8], 5],
  ["Gives the caller its own block when the width is just right", [3, 1, 4], 3],
  ["Keeps every value of a longer block", [3, 1, 4], 2],
  ["Pads an empty block", [], 2],
];

export const checks = CASES.map(([name, a, width]) =>
  check(name, async (t) => {
    const result = [...a, ...range(a.length, width).map(() => 0)];
    const { returned } = await pad(t, a, width);
    t.equal(returned, { a, result }, "The blocks do not hold what they should.");
  }),
);

export const mistakes: Mistakes = {
  // Two owners are at fault only for one block. Here the caller's is gone though there are two.
  async "frees-the-loan"(t, { problem, case: failed }) {
    const freedOn = problem?.block?.freed?.line;
    if (!freedOn) return false;
    const before = failed?.request.source.split("\n").slice(0, freedOn) ?? [];
    return !before.some((line) => line.startsWith("}"));
  },
  "too-short": async (t, { problem }) =>
    problem?.kind === "out-of-bounds" ||
    same((await pad(t, [3, 1, 4], 2)).returned, {
      a: [3, 1, 4],
      result: [3, 1],
    }),
};
