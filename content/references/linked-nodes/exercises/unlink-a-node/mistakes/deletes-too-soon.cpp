struct ListNode {
  int value;
  ListNode* next;
};

ListNode* remove(ListNode* head, int value) {
  if (head == nullptr) return nullptr;
  if (head->value == value) {
    ListNode* rest = head->next;
    delete head;
    return rest;
  }
  ListNode* node = head;
  while (node->next != nullptr) {
    if (node->next->value == value) {
      delete node->next;
      node->next = node->next->next;
      return head;
    }
    node = node->next;
  }
  return head;
}
