struct ListNode {
  int value;
  ListNode* next;
};

ListNode* remove(ListNode* head, int value) {
  ListNode *prev = nullptr, *cur = head;
  while (cur && cur->value != value) {
    prev = cur;
    cur = cur->next;
  }
  if (!cur) return head;
  if (prev) prev->next = cur->next;
  else head = cur->next;
  delete cur;
  return head;
}
