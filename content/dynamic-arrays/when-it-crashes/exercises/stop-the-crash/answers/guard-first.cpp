struct Node {
  int value;
  Node* next;
};

int average(const Node* head) {
  if (!head) return 0;
  long total = 0, count = 0;
  for (; head; head = head->next, count++)
    total += head->value;
  return total / count;
}
