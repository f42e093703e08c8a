struct ListNode {
  int value;
  ListNode* next;
};

ListNode* reverse(ListNode* head) {
  if (!head || !head->next) return head;
  ListNode* last = reverse(head->next);
  head->next->next = head;
  head->next = nullptr;
  return last;
}
