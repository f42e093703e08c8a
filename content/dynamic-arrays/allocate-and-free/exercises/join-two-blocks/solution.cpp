#include <iostream>
using namespace std;

// The caller must delete[] the result.
int* join(int* a, int aLength, int* b, int bLength) {
  int* joined = new int[aLength + bLength];
  for (int i = 0; i < aLength; i++) {
    joined[i] = a[i];
  }
  for (int i = 0; i < bLength; i++) {
    joined[aLength + i] = b[i];
  }
  return joined;
}

int main() {
  int* a = new int[2]{10, 20};
  int* b = new int[1]{30};

  int* both = join(a, 2, b, 1);
  for (int i = 0; i < 3; i++) {
    cout << both[i] << endl;
  }
  delete[] a;
  delete[] b;
  delete[] both;
}
