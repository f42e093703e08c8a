#include <algorithm>
using namespace std;

// The caller must delete[] the result, and still owns a.
int* padded(int* a, int n, int width) {
  int length = max(n, width);
  int* result = new int[length];
  for (int i = 0; i < length; i++) {
    result[i] = i < n ? a[i] : 0;
  }
  delete[] a;
  return result;
}
