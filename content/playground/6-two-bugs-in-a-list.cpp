// Stepbook notebook, format 2: Two bugs in a list

// %% [markdown]
// g++ compiles this, and it may even seem to work. Run it
// here, then step to the line that is named. Once you have
// mended that, a second bug comes to light.

// %% [program] main.cpp view=memory
#include <iostream>
using namespace std;

struct Node {
  int value;
  Node* next;
};

int main() {
  Node* head = nullptr;
  for (int i = 1; i <= 3; i++) {
    head = new Node{i * 10, head};
  }

  // Print each node, and delete it.
  while (head->next != nullptr) {
    cout << head->value << endl;
    delete head;
    head = head->next;
  }
  return 0;
}

