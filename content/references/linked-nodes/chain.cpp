#include <iostream>

// #region main
struct ListNode {
  int value;
  ListNode* next;
};

int main() {
  ListNode* head = nullptr;
  for (int value = 30; value > 0; value -= 10) {
    head = new ListNode{value, head};
  }

  for (ListNode* p = head; p != nullptr; p = p->next) {
    std::cout << p->value << "\n";
  }

  while (head != nullptr) {
    ListNode* rest = head->next;
    delete head;
    head = rest;
  }
}
// #endregion
