struct ListNode {
  int value;
  ListNode* next;
};

ListNode* reverse(ListNode* head) {
  if (head == nullptr) return nullptr;
  ListNode* reversed = head;
  ListNode* node = head->next;
  while (node != nullptr) {
    ListNode* rest = node->next;
    node->next = reversed;
    reversed = node;
    node = rest;
  }
  return reversed;
}
