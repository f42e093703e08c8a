// Stepbook notebook, format 2: Three ways to pass

// %% [markdown]
// Which of these calls change `n`? Decide first, then press
// **Step through** and watch each parameter.

// %% [program] main.cpp view=memory
#include <iostream>
using namespace std;

void byValue(int copy) {
  copy = copy + 1;
}

void byReference(int& alias) {
  alias = alias + 10;
}

void byPointer(int* address) {
  *address = *address + 100;
}

int main() {
  int n = 0;
  byValue(n);
  byReference(n);
  byPointer(&n);
  cout << "n is " << n << endl;
  return 0;
}

