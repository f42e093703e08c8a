#include "list-node.h"

int main() {
  ListNode* head = new ListNode{30, nullptr};
  head = new ListNode{20, head};
  head = new ListNode{10, head};

  ListNode* fresh = new ListNode{15, nullptr};
  fresh->next = head->next;
  head->next = fresh;

  deleteList(head);
}
