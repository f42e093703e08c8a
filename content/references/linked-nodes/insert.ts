import type { ListNode } from "./list-node.ts";

const head: ListNode = {
  value: 10,
  next: { value: 20, next: { value: 30, next: null } },
};

const fresh: ListNode = { value: 15, next: null };
fresh.next = head.next;
head.next = fresh;
