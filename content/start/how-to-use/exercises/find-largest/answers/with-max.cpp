#include <algorithm>

int largest(const int* numbers, int size) {
  int top = numbers[size - 1];
  for (int k = size - 2; k >= 0; --k)
    top = std::max(top, numbers[k]);
  return top;
}
