import { check, same, type Mistakes, type Program, type Tester } from "stepbook/checks";
import {
  drawn,
  isMadeOf,
  listOf,
  loops,
  nodesOf,
  onNodes,
  valuesOf,
  type ListNode,
} from "../../list-checks.ts";

function expectReversed(t: Tester, head: ListNode | null, values: number[]): void {
  const [expected, actual] = [listOf(values.toReversed()), head].map((list) => drawn(t, list));
  t.ok(actual === expected, "This is not the list in reverse.", { expected, actual });
}

export const checks = [
  check("Reverses a list of any length", async (t) => {
    const long = [8, 3, 0, 3, 3, -5, 21, 8, 0, 14, -5, 2_000_000_000, 6];
    for (const values of [[20, 50, 10], [4, 9], [7], [], long]) {
      const { returned } = await t.call<ListNode | null>("reverse", [listOf(values)]);
      expectReversed(t, returned, values);
    }
  }),
  check("Turns the arrows of the same nodes", async (t) => {
    const values = t.numbers();
    const { head, nodes } = await onNodes(t, values, "reverse(list)");
    expectReversed(t, head, values);
    t.ok(
      isMadeOf(head, nodes.toReversed()),
      "The values are in reverse, but not in the nodes that held them. Change only `next`.",
    );
    t.equal(head, listOf(values.toReversed()), "A node has gained a field. Change only `next`.");
  }),
];

const reverseThree = (t: Program) => onNodes(t, [10, 20, 30], "reverse(list)");

export const mistakes: Mistakes = {
  "unset-pointer": async (t, { problem }) =>
    problem?.kind === "uninitialized" || (await reverseThree(t)).nodes[0].next === undefined,
  async "returns-the-old-head"(t) {
    const { head, nodes } = await reverseThree(t);
    return head === nodes[0] && same(valuesOf(nodes[2]), [30, 20, 10]);
  },
  async "returns-the-end"(t) {
    const { head, nodes } = await reverseThree(t);
    return head === null && same(valuesOf(nodes[2]), [30, 20, 10]);
  },
  "loses-the-rest": async (t) => same(valuesOf((await reverseThree(t)).head), [10]),
  async "leaves-a-loop"(t) {
    const { head, nodes } = await reverseThree(t);
    return loops(head) && nodes[0].next === nodes[1];
  },
  async "new-nodes"(t) {
    const { head, nodes } = await reverseThree(t);
    return same(valuesOf(head), [30, 20, 10]) && nodesOf(head).some((n) => !nodes.includes(n));
  },
};
