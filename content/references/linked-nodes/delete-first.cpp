#include "list-node.h"

int main() {
  ListNode* head = new ListNode{30, nullptr};
  head = new ListNode{20, head};
  head = new ListNode{10, head};

  // #region loop
  while (head != nullptr) {
    delete head;
    head = head->next;
  }
  // #endregion
}
