import type { ListNode } from "./list-node.ts";

let head: ListNode | null = null;
head = { value: 30, next: head };
head = { value: 20, next: head };
head = { value: 10, next: head };
