#include <cmath>
using namespace std;

int jumpSearch(int a[], int n, int target) {
  int jump = ceil(sqrt(n));
  int lo = 0;
  while (lo + jump < n && a[lo + jump] <= target)
    lo += jump;
  for (int i = lo; i < n && i < lo + jump; i++) {
    if (a[i] == target) return i;
  }
  return -1;
}
