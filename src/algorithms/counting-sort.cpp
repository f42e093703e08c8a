#include <stdexcept>
#include <vector>
using namespace std;

// Every value must be usable as an index of count.
int largest(const int a[], int n) {
  int max = 0;
  for (int i = 0; i < n; i++) {
    int v = a[i];
    if (v < 0 || v > 9999) {
      throw out_of_range(
        "Counting sort needs values from 0 to 9999.");
    }
    if (v >= max) max = v;
  }
  return max;
}

void countingSort(int a[], int n) {
  int max = largest(a, n);
  vector<int> count(max + 1, 0);
  for (int i = 0; i < n; i++) {
    int value = a[i];
    count[value]++;
  }
  // Now make count[v] the number of values up to v.
  for (int v = 1; v <= max; v++) {
    count[v] += count[v - 1];
  }
  // Going backwards keeps equal values in order.
  vector<int> copy(a, a + n);
  for (int i = n - 1; i >= 0; i--) {
    int value = copy[i];
    count[value]--;
    // #say The total for {value} has dropped to {count[value]}, so that is its index.
    a[count[value]] = value;
  }
}
