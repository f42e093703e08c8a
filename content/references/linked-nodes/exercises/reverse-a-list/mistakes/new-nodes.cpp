struct ListNode {
  int value;
  ListNode* next;
};

ListNode* reverse(ListNode* head) {
  ListNode* reversed = nullptr;
  ListNode* node = head;
  while (node != nullptr) {
    reversed = new ListNode{node->value, reversed};
    node = node->next;
  }
  return reversed;
}
