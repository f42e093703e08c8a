#include <stdexcept>
using namespace std;

struct List {
  int* data;
  int capacity;
  int size;
};

List createList(int capacity) {
  return {new int[capacity], capacity, 0};
}

int get(List list, int index) {
  if (0 <= index && index < list.size) return list.data[index];
  throw "Bad index";
}

void dispose(List& list) {
  delete[] list.data;
  list = {nullptr, 0, 0};
}
