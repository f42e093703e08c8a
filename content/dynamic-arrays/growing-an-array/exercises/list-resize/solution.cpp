#include <iostream>
using namespace std;

struct List {
  int* data;
  int capacity;
  int size;
};

void resize(List& list, int capacity) {
  int* fresh = new int[capacity];
  for (int i = 0; i < list.size; i++) {
    fresh[i] = list.data[i];
  }
  delete[] list.data;
  list.data = fresh;
  list.capacity = capacity;
}

int main() {
  List list = {new int[2]{10, 20}, 2, 2};
  resize(list, 4);
  for (int i = 0; i < list.size; i++) {
    cout << list.data[i] << " ";
  }
  cout << "(capacity " << list.capacity << ")" << endl;
  delete[] list.data;
}
