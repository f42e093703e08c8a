interface ListNode {
  value: number;
  next: ListNode | null;
}

function reverse(head: ListNode | null): ListNode | null {
  // Your code goes here.
  return head;
}

let list: ListNode | null = null;
for (const value of [30, 20, 10]) {
  list = { value: value, next: list };
}
list = reverse(list);
console.log(list);
