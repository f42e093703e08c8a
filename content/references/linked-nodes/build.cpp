#include "list-node.h"

int main() {
  ListNode* head = nullptr;
  head = new ListNode{30, head};
  head = new ListNode{20, head};
  head = new ListNode{10, head};

  deleteList(head);
}
