#include <iostream>
#include <memory>
using namespace std;

void show(const unique_ptr<int>& p) {
  if (p == nullptr) {
    cout << "empty ";
  } else {
    cout << *p << " ";
  }
}

int main() {
  unique_ptr<int> first = make_unique<int>(7);
  unique_ptr<int> second = move(first);
  show(first);
  show(second);
}
