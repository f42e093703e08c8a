interface ListNode {
  value: number;
  next: ListNode | null;
}

function append(
  head: ListNode | null,
  value: number,
): ListNode | null {
  const fresh = { value: value, next: null };
  if (head === null) return fresh;
  let node = head;
  while (node.next !== null) {
    node = node.next;
  }
  node.next = fresh;
  return head;
}

let list: ListNode | null = null;
for (const value of [10, 20, 30]) {
  list = append(list, value);
}
console.log(list);
