#include <iostream>
#include <stdexcept>
using namespace std;

struct List {
  int* data;
  int capacity;
  int size;
};

List createList(int capacity) {
  // Replace the line below.
  return {nullptr, 0, 0};
}

int get(const List& list, int index) {
  // Replace the line below.
  return 0;
}

void dispose(List& list) {
  // Your code goes here.
}

int main() {
  List list = createList(4);
  cout << list.size << " " << list.capacity << endl;
  dispose(list);
}
