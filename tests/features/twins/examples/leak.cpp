#include <cstdio>

int main() {
  int* p = new int[2];
  std::puts("allocated");
  p[0] = 1;
  p = nullptr;
}
