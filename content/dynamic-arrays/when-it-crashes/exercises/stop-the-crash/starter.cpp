#include <iostream>
using namespace std;

struct Node {
  int value;
  Node* next;
};

int average(Node* head) {
  int total;
  int count = 0;
  Node* p = head;
  while (p->next != nullptr) {
    total += p->value;
    count++;
    p = p->next;
  }
  return total / count;
}

int main() {
  Node last = {8, nullptr};
  Node first = {4, &last};
  cout << average(&first) << endl;
}
