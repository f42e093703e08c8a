struct ListNode {
  int value;
  ListNode* next;
};

ListNode* reverse(ListNode* head) {
  ListNode* reversed = nullptr;
  ListNode* node = head;
  while (node != nullptr) {
    node->next = reversed;
    reversed = node;
    node = node->next;
  }
  return reversed;
}
