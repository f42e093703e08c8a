interface ListNode {
  value: number;
  next: ListNode | null;
}

function remove(
  head: ListNode | null,
  value: number,
): ListNode | null {
  if (head === null) return null;
  if (head.value === value) return head.next;
  let node = head;
  while (node.next !== null) {
    if (node.next.value === value) {
      node = node.next.next;
      return head;
    }
    node = node.next;
  }
  return head;
}

let list: ListNode | null = null;
for (const value of [30, 20, 10]) {
  list = { value: value, next: list };
}
list = remove(list, 20);
console.log(list);
