#include <cstdio>

int main() {
  int* p = new int[2];
  std::puts("allocated");
  delete[] p;
  p[0] = 1;
}
