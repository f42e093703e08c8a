// What the checks of this lesson's exercises share.
import type { Program } from "stepbook/checks";

export interface ListNode {
  value: number;
  next: ListNode | null;
}

export function listOf(values: number[]): ListNode | null {
  return values.reduceRight<ListNode | null>(
    (next, value) => ({ value, next }),
    null,
  );
}

/** In C++, a pointer to a deleted node comes back as a description of itself. */
export const isDeleted = (node: unknown) =>
  typeof node === "string";

/** The nodes in order, each once even if the list loops. */
export function nodesOf(
  head: ListNode | null,
): ListNode[] {
  const nodes = new Set<ListNode>();
  for (
    let node = head;
    node && !isDeleted(node) && !nodes.has(node);
    node = node.next
  ) {
    nodes.add(node);
  }
  return [...nodes];
}

export const valuesOf = (head: ListNode | null) =>
  nodesOf(head).map(({ value }) => value);

export const loops = (head: ListNode | null) =>
  Boolean(nodesOf(head).at(-1)?.next);

/** A list as it is drawn, up to its end or its first repeat. */
export function drawn(
  { language }: Program,
  head: ListNode | null,
): string {
  const last = nodesOf(head).at(-1);
  const end = last ? last.next : head;
  let ending = String(end);
  if (isDeleted(end)) ending = "a deleted node";
  else if (end) ending = `back to ${end.value}`;
  else if (language === "cpp")
    ending = end === null ? "nullptr" : "(no value)";
  return [...valuesOf(head), ending].join(" → ");
}

/**
 * Runs `call` on `list`, a list of these values, and on any `numbers`
 * that it names. It keeps hold of every node, so that those cut off
 * from the result can be seen too.
 */
export async function onNodes(
  t: Program,
  values: number[],
  call: string,
  numbers: Record<string, number> = {},
) {
  const parameters = Object.keys(numbers).map(
    (name) => `, int ${name}`,
  );
  const cpp = `
    #include <vector>
    struct ListAndNodes {
      ListNode* head;
      std::vector<ListNode*> nodes;
    };

    ListAndNodes drive(std::vector<int> values${parameters.join("")}) {
      std::vector<ListNode*> nodes(values.size());
      ListNode* list = nullptr;
      for (int i = values.size() - 1; i >= 0; i--) {
        list = new ListNode{values[i], list};
        nodes[i] = list;
      }
      return {${call}, nodes};
    }`;
  const typescript = `
    const nodes = values.map((value) => ({ value, next: null }));
    for (let i = 1; i < nodes.length; i++) nodes[i - 1].next = nodes[i];
    const list = nodes[0] ?? null;
    return { head: ${call}, nodes };`;
  const run = await t.drive<{
    head: ListNode | null;
    nodes: ListNode[];
  }>({ typescript, cpp }, { values, ...numbers });
  return run.returned;
}

/** Whether a list is made of these very nodes, in this order. */
export function isMadeOf(
  head: ListNode | null,
  nodes: ListNode[],
): boolean {
  const found = nodesOf(head);
  return (
    found.length === nodes.length &&
    found.every((node, at) => node === nodes[at])
  );
}
