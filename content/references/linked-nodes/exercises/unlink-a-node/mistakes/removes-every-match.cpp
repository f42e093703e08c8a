struct ListNode {
  int value;
  ListNode* next;
};

ListNode* remove(ListNode* head, int value) {
  if (head == nullptr) return nullptr;
  head->next = remove(head->next, value);
  if (head->value == value) {
    ListNode* rest = head->next;
    delete head;
    return rest;
  }
  return head;
}
