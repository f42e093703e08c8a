#include <iostream>
using namespace std;

struct Node {
  int value;
  Node* next;
};

int main() {
  Node last = {7, nullptr};
  Node first = {4, &last};
  Node* p = &first;
  while (p->value != 9 && p != nullptr) {
    p = p->next;
  }
  cout << "Done" << endl;
}
