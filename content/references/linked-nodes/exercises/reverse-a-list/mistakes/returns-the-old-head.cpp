struct ListNode {
  int value;
  ListNode* next;
};

ListNode* reverse(ListNode* head) {
  ListNode* reversed = nullptr;
  ListNode* node = head;
  while (node != nullptr) {
    ListNode* rest = node->next;
    node->next = reversed;
    reversed = node;
    node = rest;
  }
  return head;
}
