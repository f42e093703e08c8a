import { check, range, same, type Mistakes, type Program } from "stepbook/checks";
import { drawn, listOf, loops, nodesOf, valuesOf, type ListNode } from "../../list-checks.ts";

const reverse = (t: Program, values: number[]) =>
  t.call<ListNode | null, [ListNode | null]>("reverse", [listOf(values)]);

/** Keeps hold of every node, so that those cut off from the result can be seen too. */
const reverseThree = (t: Program) =>
  t.drive<{ head: ListNode | null; nodes: ListNode[] }>(`
    const c = { value: 30, next: null };
    const b = { value: 20, next: c };
    const a = { value: 10, next: b };
    return { head: reverse(a), nodes: [a, b, c] };`);

export const checks = [
  check("Reverses a list of any length", async (t) => {
    for (const length of [3, 2, 1, 0, 4, 7]) {
      const values = range(1, length + 1).map((n) => n * 10);
      const expected = drawn(listOf([...values].reverse()));
      const actual = drawn((await reverse(t, values)).returned);
      t.ok(actual === expected, "This is not the list in reverse.", { expected, actual });
    }
  }),
  check("Turns the arrows of the same nodes", async (t) => {
    const { head, nodes } = (await reverseThree(t)).returned;
    t.ok(
      nodesOf(head).every((node, index) => node === nodes[2 - index]),
      "The values are in reverse, but not in the nodes that held them. Change only `next`.",
    );
  }),
];

export const mistakes: Mistakes = {
  async "returns-the-old-head"(t) {
    const { head, nodes } = (await reverseThree(t)).returned;
    return head === nodes[0] && same(valuesOf(nodes[2]), [30, 20, 10]);
  },
  async "returns-the-end"(t) {
    const { head, nodes } = (await reverseThree(t)).returned;
    return head === null && same(valuesOf(nodes[2]), [30, 20, 10]);
  },
  "loses-the-rest": async (t) => same(valuesOf((await reverseThree(t)).returned.head), [10]),
  async "leaves-a-loop"(t) {
    const { head, nodes } = (await reverseThree(t)).returned;
    return loops(head) && nodes[0].next === nodes[1];
  },
  async "new-nodes"(t) {
    const { head, nodes } = (await reverseThree(t)).returned;
    return same(valuesOf(head), [30, 20, 10]) && nodesOf(head).some((n) => !nodes.includes(n));
  },
};
