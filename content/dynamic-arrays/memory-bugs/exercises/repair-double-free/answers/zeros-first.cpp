#include <algorithm>
using namespace std;

int* padded(const int a[], int size, int width) {
  if (size > width) width = size;
  int* copy = new int[width]();
  for (int i = 0; i < size; i++) copy[i] = a[i];
  return copy;
}
