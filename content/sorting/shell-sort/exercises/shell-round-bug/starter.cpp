#include <iostream>
using namespace std;

void sortGroups(int a[], int n, int gap) {
  for (int i = gap; i < n; i += gap) {
    int key = a[i];
    int j = i;
    while (j >= gap && a[j - gap] > key) {
      a[j] = a[j - gap];
      j -= gap;
    }
    a[j] = key;
  }
}

void shellSort(int a[], int n) {
  int gap = n / 2;
  while (gap > 0) {
    sortGroups(a, n, gap);
    gap = gap / 2;
  }
}

int main() {
  int numbers[] = {7, 5, 8, 6, 3, 2, 4, 1};
  shellSort(numbers, 8);
  for (int i = 0; i < 8; i++) {
    cout << numbers[i] << " ";
  }
  cout << endl;
}
