class ListNode {
  value: number;
  next: ListNode | null;
  constructor(value: number, next: ListNode | null) {
    this.value = value;
    this.next = next;
  }
}

function reverse(head: ListNode | null): ListNode | null {
  let prev: ListNode | null = null;
  let curr = head;
  while (curr !== null) {
    const next: ListNode | null = curr.next;
    curr.next = prev;
    prev = curr;
    curr = next;
  }
  return prev;
}

let list: ListNode | null = null;
for (let i = 4; i >= 1; i--) list = new ListNode(i, list);
list = reverse(list);
