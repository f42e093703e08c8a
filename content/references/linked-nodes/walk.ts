import type { ListNode } from "./list-node.ts";

const head: ListNode = {
  value: 10,
  next: { value: 20, next: { value: 30, next: null } },
};

let total = 0;
let node: ListNode | null = head;
while (node !== null) {
  total += node.value;
  node = node.next;
}
console.log(total);
