#include <iostream>
using namespace std;

void bubbleSort(int a[], int n) {
  for (int pass = 1; pass < n; pass++) {
    // Your pass goes here.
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
