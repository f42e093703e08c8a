#include <iostream>
#include "list-node.h"
using namespace std;

int main() {
  ListNode* head = new ListNode{30, nullptr};
  head = new ListNode{20, head};
  head = new ListNode{10, head};

  int total = 0;
  ListNode* node = head;
  while (node != nullptr) {
    total += node->value;
    node = node->next;
  }
  cout << total << endl;
  deleteList(head);
}
