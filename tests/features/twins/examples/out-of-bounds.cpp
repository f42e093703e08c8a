#include <cstdio>

int main() {
  int* p = new int[2];
  std::puts("allocated");
  p[2] = 1;
  delete[] p;
}
