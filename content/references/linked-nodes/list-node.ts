export interface ListNode {
  value: number;
  next: ListNode | null;
}
