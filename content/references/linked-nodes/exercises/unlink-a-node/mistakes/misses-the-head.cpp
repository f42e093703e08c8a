struct ListNode {
  int value;
  ListNode* next;
};

ListNode* remove(ListNode* head, int value) {
  if (head == nullptr) return nullptr;
  ListNode* node = head;
  while (node->next != nullptr) {
    if (node->next->value == value) {
      ListNode* gone = node->next;
      node->next = gone->next;
      delete gone;
      return head;
    }
    node = node->next;
  }
  return head;
}
