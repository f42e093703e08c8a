import type { ListNode } from "./list-node.ts";

const head: ListNode = {
  value: 10,
  next: { value: 20, next: { value: 30, next: null } },
};

// #region insert
const fresh: ListNode = { value: 15, next: null };
head.next = fresh;
fresh.next = head.next;

const second = head.next;
const third = second.next;
console.log(head.value, second.value, third.value);
// #endregion
