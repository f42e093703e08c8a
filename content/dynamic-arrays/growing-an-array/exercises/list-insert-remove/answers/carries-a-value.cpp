#include <algorithm>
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

void insert(List& l, int at, int value) {
  if (l.size == l.capacity) resize(l, l.size ? 2 * l.size : 1);
  for (; at < l.size; at++) swap(l.data[at], value);
  l.data[l.size++] = value;
}

int remove(List& l, int at) {
  int gone = l.data[at];
  while (++at < l.size) l.data[at - 1] = l.data[at];
  l.size--;
  return gone;
}
