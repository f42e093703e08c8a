#include <algorithm>
#include <iostream>
#include <stdexcept>
using namespace std;

struct List {
  int* data;
  int capacity;
  int size;
};

void resize(List& list, int capacity) {
  // From part 2.
}

void push(List& list, int value) {
  // Your code goes here.
}

int pop(List& list) {
  // Replace the line below.
  return 0;
}

int main() {
  List list = {new int[1], 1, 0};
  push(list, 10);
  push(list, 20);
  push(list, 30);
  for (int i = 0; i < list.size; i++) {
    cout << list.data[i] << " ";
  }
  cout << "(capacity " << list.capacity << ")" << endl;
  delete[] list.data;
}
