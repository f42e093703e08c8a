#include <iostream>
using namespace std;

// The caller must delete[] the result.
int* backwards(int values[], int n) {
  int* result = new int[n];
  for (int i = 0; i < n; i++) {
    result[n - 1 - i] = values[i];
  }
  return result;
}

int main() {
  int values[] = {10, 20, 30};
  int* block = backwards(values, 3);
  for (int i = 0; i < 3; i++) {
    cout << block[i] << endl;
  }
  delete[] block;
}
