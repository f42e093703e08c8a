#include <utility>

void orderTwo(int* a, int* b) {
  if (*b < *a) std::swap(*a, *b);
}
