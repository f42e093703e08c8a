import { check, same, type Mistakes, type Program, type Tester } from "stepbook/checks";
import {
  drawn,
  isDeleted,
  isMadeOf,
  listOf,
  nodesOf,
  onNodes,
  valuesOf,
  type ListNode,
} from "../../list-checks.ts";

const remove = (t: Program, values: number[], value: number) =>
  t.call<ListNode | null, [ListNode | null, number]>("remove", [listOf(values), value]);
const after = async (t: Program, values: number[], value: number) =>
  valuesOf((await remove(t, values, value)).returned);

const CASES: [name: string, values: number[], value: number][] = [
  ["Removes a node from the middle", [12, 45, 31, 8], 31],
  ["Removes the second node", [26, 14, 53], 14],
  ["Removes the last node", [17, 62, 39], 39],
  ["Removes the first node", [44, 18, 27], 44],
  ["Removes the only node", [10], 10],
  ["Removes only the first match", [5, 7, 9, 7], 7],
  ["Removes only the first of two neighbours", [5, 7, 7, 9], 7],
  ["Removes only the first node, when others match too", [7, 7, 9, 7], 7],
  ["Removes a zero that comes after a negative value", [3, -3, 0, 6], 0],
  ["Walks past a zero", [0, 4, 0, -4, 6], -4],
  ["Leaves a list without the value alone", [10, 20], 99],
  ["Leaves an empty list empty", [], 10],
];

/** The items, without the one at the place where `values` first has `value`. */
const without = <T>(items: T[], values: number[], value: number) =>
  items.filter((_, index) => index !== values.indexOf(value));

function expectLeft(t: Tester, head: ListNode | null, left: number[]): void {
  const [expected, actual] = [listOf(left), head].map((list) => drawn(t, list));
  t.ok(actual === expected, "This is not the list that should be left.", { expected, actual });
}

export const checks = [
  ...CASES.map(([name, values, value]) =>
    check(name, async (t) => {
      expectLeft(t, (await remove(t, values, value)).returned, without(values, values, value));
    }),
  ),
  check(
    "Keeps the nodes that it was given",
    async (t) => {
      const values = t.numbers({ min: 2, max: 12 });
      for (const value of [values[0], t.pick(values.slice(1)), Math.min(...values) - 1]) {
        const { head, nodes } = await onNodes(t, values, "remove(list, value)", { value });
        expectLeft(t, head, without(values, values, value));
        t.ok(
          isMadeOf(head, without(nodes, values, value)),
          "The values are right, but not in the nodes that held them. Change only the links.",
        );
        const gone = nodes[values.indexOf(value)];
        if (t.language === "cpp" && gone)
          t.ok(isDeleted(gone), "The node is out of the list, but it was never deleted.");
      }
    },
    { cases: 6 },
  ),
];

export const mistakes: Mistakes = {
  "off-the-end": (_t, { problem }) =>
    problem?.kind === "null" || (problem?.kind === "exception" && problem.message.includes("null")),
  "deletes-too-soon": (_t, { problem }) => problem?.kind === "use-after-free",
  async "still-linked"(t) {
    const { head } = await onNodes(t, [1, 2, 3], "remove(list, value)", { value: 2 });
    return isDeleted(nodesOf(head).at(-1)?.next);
  },
  async "never-deletes"(t) {
    for (const value of [1, 2]) {
      const { head, nodes } = await onNodes(t, [1, 2, 3], "remove(list, value)", { value });
      if (valuesOf(head).length === 2 && !nodes.some(isDeleted)) return true;
    }
    return false;
  },
  async "moves-only-the-finger"(t) {
    const [short, long] = [await remove(t, [1, 2], 2), await remove(t, [1, 3, 4, 2], 2)];
    // An empty `remove` changes nothing either, but does not walk.
    return same(valuesOf(long.returned), [1, 3, 4, 2]) && long.steps > short.steps;
  },
  "misses-the-head": async (t) =>
    same(await after(t, [1, 2, 3], 2), [1, 3]) && same(await after(t, [1, 2, 3], 1), [1, 2, 3]),
  "removes-every-match": async (t) => same(await after(t, [5, 7, 9, 7], 7), [5, 9]),
};
