#include <algorithm>
#include <cmath>
#include <iostream>
using namespace std;

int jumpSearch(int a[], int n, int target) {
  if (n == 0) return -1;
  int jump = sqrt(n);
  for (int lo = 0; lo + jump <= n; lo += jump) {
    int hi = lo + jump - 1;
    if (a[hi] >= target) {
      for (int i = lo; i <= hi; i++) {
        if (a[i] == target) {
          return i;
        }
      }
      return -1;
    }
  }
  return -1;
}

int main() {
  int a[9] = {2, 5, 8, 12, 16, 23, 31, 38, 44};
  cout << jumpSearch(a, 9, 38) << endl;
}
