#include <algorithm>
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
  if (list.size == list.capacity) {
    resize(list, max(1, 2 * list.capacity));
  }
  list.data[list.size] = value;
  list.size++;
}

int pop(List& list) {
  if (list.size == 0) {
    throw out_of_range("The list is empty");
  }
  list.size--;
  return list.data[list.size];
}
