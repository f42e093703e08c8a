#include <iostream>
#include <stdexcept>
using namespace std;

struct List {
  int* data;
  int capacity;
  int size;
};

List createList(int capacity) {
  List list;
  list.data = new int[capacity];
  list.capacity = capacity;
  list.size = 0;
  return list;
}

int get(const List& list, int index) {
  if (index < 0 || index >= list.size) {
    throw out_of_range("No such index");
  }
  return list.data[index];
}

void dispose(List& list) {
  delete[] list.data;
}

int main() {
  List list = createList(4);
  cout << list.size << " " << list.capacity << endl;
  dispose(list);
}
