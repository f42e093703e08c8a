#include <vector>
using namespace std;

void radixSort(int a[], int n) {
  int max = 0;
  for (int i = 0; i < n; i++) {
    if (a[i] > max) max = a[i];
  }

  // The last place may be too large for an int.
  long long place = 1;
  while (max / place > 0) {
    vector<vector<int>> buckets(10);
    for (int i = 0; i < n; i++) {
      int digit = a[i] / place % 10;
      buckets[digit].push_back(a[i]);
    }

    int next = 0;
    for (int digit = 0; digit < 10; digit++) {
      for (int value : buckets[digit]) a[next++] = value;
    }
    place *= 10;
  }
}
