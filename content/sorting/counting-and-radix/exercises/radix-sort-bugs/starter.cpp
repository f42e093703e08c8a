#include <iostream>
#include <vector>
using namespace std;

void radixSort(int a[], int n) {
  int max = 0;
  for (int i = 0; i < n; i++) {
    if (a[i] > max) max = a[i];
  }

  // The last place may be too large for an int.
  long long place = 1;
  while (place < max) {
    vector<vector<int>> buckets(10);
    for (int i = 0; i < n; i++) {
      int digit = a[i] / place % 10;
      buckets[digit].push_back(a[i]);
    }

    int next = 0;
    for (int digit = 0; digit < 10; digit++) {
      int size = buckets[digit].size();
      for (int k = size - 1; k >= 0; k--) {
        a[next] = buckets[digit][k];
        next++;
      }
    }
    place *= 10;
  }
}

int main() {
  int numbers[] = {53, 7, 81, 26};
  radixSort(numbers, 4);
  for (int i = 0; i < 4; i++) {
    cout << numbers[i] << " ";
  }
  cout << endl;
}
