#include "algorithms/dynamic-array.cpp"

// Each button calls one of these functions.
using Array = DynamicArray<int>;

void onPush(Array& array, int value) {
  array.push(value);
}

int onPop(Array& array) {
  return array.pop();
}

void onInsert(Array& array, int index, int value) {
  array.insert(index, value);
}

int onRemove(Array& array, int index) {
  return array.remove(index);
}

int onGet(Array& array, int index) {
  return array.get(index);
}

void onSet(Array& array, int index, int value) {
  array.set(index, value);
}

void onReserve(Array& array, int capacity) {
  array.reserve(capacity);
}

void onShrink(Array& array) {
  array.shrink();
}

void onCopy(Array& array) {
  Array other = array;
} // The destructor of other runs here.

void onDispose(Array* array) {
  delete array;
}
