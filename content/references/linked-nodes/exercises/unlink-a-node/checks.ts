import { check, same, type Mistakes, type Program } from "stepbook/checks";
import { drawn, listOf, nodesOf, valuesOf, type ListNode } from "../../list-checks.ts";

const remove = (t: Program, values: number[], value: number) =>
  t.call<ListNode | null, [ListNode | null, number]>("remove", [listOf(values), value]);
const after = async (t: Program, values: number[], value: number) =>
  valuesOf((await remove(t, values, value)).returned);

const CASES: [name: string, values: number[], value: number][] = [
  ["Removes a node from the middle", [10, 20, 30, 40], 30],
  ["Removes the second node", [10, 20, 30], 20],
  ["Removes the last node", [10, 20, 30], 30],
  ["Removes the first node", [10, 20, 30], 10],
  ["Removes the only node", [10], 10],
  ["Removes only the first match", [5, 7, 9, 7], 7],
  ["Leaves a list without the value alone", [10, 20], 99],
  ["Leaves an empty list empty", [], 10],
];

export const checks = [
  ...CASES.map(([name, values, value]) =>
    check(name, async (t) => {
      const gone = values.indexOf(value);
      const expected = drawn(listOf(values.filter((_, index) => index !== gone)));
      const actual = drawn((await remove(t, values, value)).returned);
      t.ok(actual === expected, "This is not the list that should be left.", { expected, actual });
    }),
  ),
  check("Keeps the nodes that it was given", async (t) => {
    const { returned, args } = await remove(t, [10, 20, 30], 20);
    t.ok(
      nodesOf(returned)[0] === args[0],
      "The values are right, but they are in new nodes. Change the links of the old ones.",
    );
  }),
];

export const mistakes: Mistakes = {
  "off-the-end": (_t, { problem }) =>
    problem?.kind === "exception" && problem.message.includes("null"),
  async "moves-only-the-finger"(t) {
    const [short, long] = [await remove(t, [1, 2], 2), await remove(t, [1, 3, 4, 2], 2)];
    // An empty `remove` changes nothing either, but does not walk.
    return same(valuesOf(long.returned), [1, 3, 4, 2]) && long.steps > short.steps;
  },
  "misses-the-head": async (t) =>
    same(await after(t, [1, 2, 3], 2), [1, 3]) && same(await after(t, [1, 2, 3], 1), [1, 2, 3]),
  "removes-every-match": async (t) => same(await after(t, [5, 7, 9, 7], 7), [5, 9]),
};
