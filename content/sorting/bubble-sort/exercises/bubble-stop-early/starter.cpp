#include <iostream>
using namespace std;

void bubbleSort(int a[], int n) {
  for (int pass = 1; pass < n; pass++) {
    for (int i = 0; i < n - pass; i++) {
      if (a[i] > a[i + 1]) {
        int held = a[i];
        a[i] = a[i + 1];
        a[i + 1] = held;
      }
    }
  }
}

int main() {
  int numbers[] = {5, 1, 4, 2};
  bubbleSort(numbers, 4);
  for (int i = 0; i < 4; i++) {
    cout << numbers[i] << " ";
  }
  cout << endl;
}
