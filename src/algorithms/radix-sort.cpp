#include <stdexcept>
#include <vector>
using namespace std;

// Every value must be a whole number, 0 or more.
int largest(const int a[], int n) {
  int max = 0;
  for (int i = 0; i < n; i++) {
    int v = a[i];
    if (v < 0 || v > 999999999) {
      throw out_of_range(
        "Radix sort needs values from 0 to 999999999.");
    }
    if (v >= max) max = v;
  }
  return max;
}

void radixSort(int a[], int n) {
  int max = largest(a, n);
  // Sort by the units, then the tens, and so on.
  for (int place = 1; place <= max; place *= 10) {
    vector<vector<int>> buckets;
    for (int digit = 0; digit < 10; digit++) {
      buckets.push_back({});
    }
    for (int i = 0; i < n; i++) {
      int digit = a[i] / place % 10;
      // #say The digit of {a[i]} is {digit}, so it goes at the end of that bucket.
      buckets[digit].push_back(a[i]);
    }
    int next = 0;
    for (vector<int>& bucket : buckets) {
      for (int value : bucket) {
        a[next] = value;
        next++;
      }
    }
  }
}
