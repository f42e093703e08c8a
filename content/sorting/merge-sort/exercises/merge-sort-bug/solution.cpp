#include <iostream>
#include <vector>
using namespace std;

void mergeSort(int a[], int lo, int hi) {
  if (lo >= hi) return;
  int mid = (lo + hi) / 2;
  mergeSort(a, lo, mid);
  mergeSort(a, mid + 1, hi);

  vector<int> merged;
  int i = lo;
  int j = mid + 1;
  while (i <= mid || j <= hi) {
    if (j > hi || (i <= mid && a[i] <= a[j])) {
      merged.push_back(a[i]);
      i++;
    } else {
      merged.push_back(a[j]);
      j++;
    }
  }
  int size = merged.size();
  for (int k = 0; k < size; k++) {
    a[lo + k] = merged[k];
  }
}

int main() {
  int numbers[] = {3, 1, 2};
  mergeSort(numbers, 0, 2);
  for (int i = 0; i < 3; i++) {
    cout << numbers[i] << " ";
  }
  cout << endl;
}
