interface ListNode {
  value: number;
  next: ListNode | null;
}

function reverse(head: ListNode | null): ListNode | null {
  let reversed: ListNode | null = null;
  let node = head;
  while (node !== null) {
    const rest: ListNode | null = node.next;
    node.next = reversed;
    reversed = node;
    node = rest;
  }
  return node;
}

let list: ListNode | null = null;
for (const value of [30, 20, 10]) {
  list = { value: value, next: list };
}
list = reverse(list);
console.log(list);
