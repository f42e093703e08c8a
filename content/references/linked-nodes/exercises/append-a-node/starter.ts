interface ListNode {
  value: number;
  next: ListNode | null;
}

function append(
  head: ListNode | null,
  value: number,
): ListNode | null {
  // Your code goes here.
  return head;
}

let list: ListNode | null = null;
for (const value of [10, 20, 30]) {
  list = append(list, value);
}
console.log(list);
