#include <algorithm>
using namespace std;

// The caller must delete[] the result, and still owns a.
int* padded(int* a, int n, int width) {
  if (n > width) return a;
  int* result = new int[width];
  for (int i = 0; i < width; i++) {
    result[i] = i < n ? a[i] : 0;
  }
  return result;
}
