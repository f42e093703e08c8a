#include <iostream>
#include "list-node.h"
using namespace std;

int main() {
  ListNode* head = new ListNode{30, nullptr};
  head = new ListNode{20, head};
  head = new ListNode{10, head};

  // #region insert
  ListNode* fresh = new ListNode{15, nullptr};
  head->next = fresh;
  fresh->next = head->next;

  ListNode* second = head->next;
  ListNode* third = second->next;
  cout << head->value << " ";
  cout << second->value << " ";
  cout << third->value << endl;
  // #endregion

  delete fresh;
  delete head;
}
