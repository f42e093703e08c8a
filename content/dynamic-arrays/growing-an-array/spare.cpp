#include <iostream>
using namespace std;

struct List {
  int* data;
  int capacity;
  int size;
};

int main() {
  List list = {new int[4], 4, 2};
  list.data[0] = 10;
  list.data[1] = 20;
  list.size--; // this is all that pop changes

  for (int i = 0; i < list.capacity; i++) {
    cout << list.data[i] << endl;
  }
  delete[] list.data;
}
