#include <algorithm>
#include <iostream>
using namespace std;

// The caller must delete[] the result, and still owns a.
int* padded(int* a, int n, int width) {
  if (n >= width) return a;
  int* result = new int[width];
  for (int i = 0; i < width; i++) {
    result[i] = i < n ? a[i] : 0;
  }
  return result;
}

int main() {
  int* digits = new int[2]{4, 7};
  int* wide = padded(digits, 2, 2);
  cout << wide[0] << " " << wide[1] << endl;
  delete[] digits;
  delete[] wide;
}
