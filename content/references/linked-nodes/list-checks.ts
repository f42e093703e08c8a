// What the checks of this lesson's exercises share.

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

/** The nodes in order, each once even if the list loops. */
export function nodesOf(
  head: ListNode | null,
): ListNode[] {
  const nodes = new Set<ListNode>();
  for (
    let node = head;
    node && !nodes.has(node);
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
export function drawn(head: ListNode | null): string {
  const last = nodesOf(head).at(-1);
  const end = last ? last.next : head;
  const ending = end
    ? `back to ${end.value}`
    : String(end);
  return [...valuesOf(head), ending].join(" → ");
}
