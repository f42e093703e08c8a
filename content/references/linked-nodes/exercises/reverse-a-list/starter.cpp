#include <iostream>
using namespace std;

struct ListNode {
  int value;
  ListNode* next;
};

ListNode* reverse(ListNode* head) {
  // Your code goes here.
  return head;
}

int main() {
  ListNode* head = new ListNode{30, nullptr};
  head = new ListNode{20, head};
  head = new ListNode{10, head};
  head = reverse(head);
  while (head != nullptr) {
    cout << head->value << endl;
    ListNode* rest = head->next;
    delete head;
    head = rest;
  }
}
