#include <vector>
using namespace std;

// Sorts a[lo..hi].
void mergeSort(int a[], int lo, int hi) {
  // #say if true: One value, or none, is in order already: this is the base case.
  // #say if false: Indexes {lo} to {hi} hold more than one value, so there is work to do.
  if (lo >= hi) return;
  int mid = (lo + hi) / 2;
  // #say First a new call sorts the left half, from index {lo} to {mid}.
  mergeSort(a, lo, mid);
  // #say Now a new call sorts the right half, from index {mid + 1} to {hi}.
  mergeSort(a, mid + 1, hi);

  // Merge the two sorted halves. Ties go to the left.
  // #say Both halves are in order, so they can be merged into an empty buffer.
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
