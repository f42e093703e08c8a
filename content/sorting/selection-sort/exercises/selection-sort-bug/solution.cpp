#include <iostream>
#include <utility>
using namespace std;

void selectionSort(int a[], int n) {
  for (int last = n - 1; last > 0; last--) {
    int max = last;
    for (int j = 0; j < last; j++) {
      if (a[j] > a[max]) {
        max = j;
      }
    }
    swap(a[last], a[max]);
  }
}

int main() {
  int numbers[] = {2, 1, 4, 3};
  selectionSort(numbers, 4);
  for (int i = 0; i < 4; i++) {
    cout << numbers[i] << " ";
  }
  cout << endl;
}
