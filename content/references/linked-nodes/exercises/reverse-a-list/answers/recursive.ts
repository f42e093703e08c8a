interface ListNode {
  value: number;
  next: ListNode | null;
}

function reverse(head: ListNode | null): ListNode | null {
  if (head === null || head.next === null) return head;
  const last = reverse(head.next);
  head.next.next = head;
  head.next = null;
  return last;
}

let list: ListNode | null = null;
for (const value of [30, 20, 10]) {
  list = { value: value, next: list };
}
list = reverse(list);
console.log(list);
