#include <algorithm>
#include <iostream>
using namespace std;

struct List {
  int* data;
  int capacity;
  int size;
};

void resize(List& list, int capacity) {
  // From part 2.
}

void insert(List& list, int index, int value) {
  // Your code goes here.
}

int remove(List& list, int index) {
  // Replace the line below.
  return 0;
}

int main() {
  List list = {new int[4], 4, 0};
  insert(list, 0, 30);
  insert(list, 0, 10);
  insert(list, 1, 20);
  for (int i = 0; i < list.size; i++) {
    cout << list.data[i] << " ";
  }
  cout << "(capacity " << list.capacity << ")" << endl;
  delete[] list.data;
}
