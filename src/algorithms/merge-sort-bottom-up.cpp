#include <algorithm>
#include <vector>
using namespace std;

// Merges a[lo..mid] with a[mid + 1..hi].
void merge(int a[], int lo, int mid, int hi) {
  vector<int> merged;
  int i = lo;
  int j = mid + 1;
  // #say if true: Both halves have values left. The next two are {a[i]} and {a[j]}.
  // #say if false: One half has run out, so the rest of the other needs no comparing.
  while (i <= mid && j <= hi) {
    if (a[j] < a[i]) {
      merged.push_back(a[j]);
      j++;
    } else {
      merged.push_back(a[i]);
      i++;
    }
  }
  for (; i <= mid; i++) merged.push_back(a[i]);
  for (; j <= hi; j++) merged.push_back(a[j]);
  for (int k = 0; lo + k <= hi; k++) {
    a[lo + k] = merged[k];
  }
}

void mergeSortBottomUp(int a[], int n) {
  for (int width = 1; width < n; width *= 2) {
    for (int lo = 0; lo + width < n; lo += 2 * width) {
      int mid = lo + width - 1;
      int hi = min(mid + width, n - 1);
      merge(a, lo, mid, hi);
    }
  }
}
