#include <algorithm>
#include <stdexcept>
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

void push(List& l, int x) {
  if (l.size >= l.capacity) resize(l, l.size ? l.size * 2 : 1);
  l.data[l.size++] = x;
}

int pop(List& l) {
  if (l.size < 1) throw runtime_error("empty");
  return l.data[--l.size];
}
