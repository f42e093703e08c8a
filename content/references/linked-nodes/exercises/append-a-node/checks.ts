import { check, same, type Mistakes, type Program, type Tester } from "stepbook/checks";
import { drawn, listOf, valuesOf, type ListNode } from "../../list-checks.ts";

const appended = async (t: Program, values: number[], value: number) =>
  (await t.call<ListNode | null>("append", [listOf(values), value])).returned;

async function appends(t: Tester, values: number[], value: number): Promise<void> {
  const lists = [listOf([...values, value]), await appended(t, values, value)];
  const [expected, actual] = lists.map((list) => drawn(t, list));
  t.ok(actual === expected, "This is not the list with the value at its end.", {
    expected,
    actual,
  });
}

export const checks = [
  check("Adds to a list that has nodes", async (t) => {
    for (const values of [[10, 20, 30], [7], [5, 5, 0, -2, 9, 1]]) await appends(t, values, 40);
  }),
  check("Adds to an empty list", (t) => appends(t, [], 8)),
];

export const mistakes: Mistakes = {
  "walks-off-the-end": (_t, { problem }) =>
    problem?.kind === "null" || /\bnull\b/.test(problem?.message ?? ""),
  "never-linked": async (t, { problem }) =>
    problem?.kind === "leak" ||
    ((await appended(t, [], 8)) !== null && same(valuesOf(await appended(t, [1, 2], 3)), [1, 2])),
};
