#include <iostream>
using namespace std;

struct ListNode {
  int value;
  ListNode* next;
};

ListNode* append(ListNode* head, int value) {
  ListNode* fresh = new ListNode{value, nullptr};
  if (head == nullptr) return fresh;
  ListNode* node = head;
  while (node->next != nullptr) {
    node = node->next;
  }
  node = fresh;
  return head;
}

int main() {
  ListNode* head = nullptr;
  head = append(head, 10);
  head = append(head, 20);
  while (head != nullptr) {
    cout << head->value << endl;
    ListNode* rest = head->next;
    delete head;
    head = rest;
  }
}
