interface ListNode {
  value: number;
  next: ListNode | null;
}

function remove(
  head: ListNode | null,
  value: number,
): ListNode | null {
  const dummy: ListNode = { value: 0, next: head };
  let node = dummy;
  while (node.next && node.next.value !== value)
    node = node.next;
  if (node.next) node.next = node.next.next;
  return dummy.next;
}

let list: ListNode | null = null;
for (const value of [30, 20, 10]) {
  list = { value: value, next: list };
}
list = remove(list, 20);
console.log(list);
