#include "algorithms/dynamic-array.cpp"

int pushes(int slots, int n) {
  DynamicArray<int> list(slots);
  for (int i = 0; i < n; i++) {
    list.push(i);
  }
  int result = list.capacity;
  return result;
}
