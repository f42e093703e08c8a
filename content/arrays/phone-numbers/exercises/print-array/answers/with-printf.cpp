#include <cstdio>

const int phoneNumbers[] = {11, 22, 33, 44, 55};

void printArray(const int* p, int n) {
  while (n-- > 0) printf("%d, ", *p++);
}

int main() { printArray(phoneNumbers, 5); }
