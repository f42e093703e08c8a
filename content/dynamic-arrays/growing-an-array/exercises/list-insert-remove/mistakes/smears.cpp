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

void insert(List& list, int index, int value) {
  if (list.size == list.capacity) {
    resize(list, max(1, 2 * list.capacity));
  }
  for (int i = index + 1; i <= list.size; i++) {
    list.data[i] = list.data[i - 1];
  }
  list.data[index] = value;
  list.size++;
}

int remove(List& list, int index) {
  int value = list.data[index];
  for (int i = index; i < list.size - 1; i++) {
    list.data[i] = list.data[i + 1];
  }
  list.size--;
  return value;
}
