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

void push(List& list, int value) {
  if (list.size == list.capacity) {
    resize(list, max(1, 2 * list.capacity));
  }
  list.data[list.size] = value;
  list.size++;
}

int pop(List& list) {
  list.size--;
  if (list.size < 0) {
    throw out_of_range("The list is empty");
  }
  return list.data[list.size];
}
