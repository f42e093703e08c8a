struct Node {
  int value;
  Node* next;
};

int average(Node* head) {
  int total = 0;
  int count = 0;
  for (Node* p = head; p->next != nullptr; p = p->next) {
    total += p->value;
    count++;
  }
  return total / count;
}
