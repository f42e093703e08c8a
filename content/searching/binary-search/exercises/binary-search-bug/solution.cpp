#include <iostream>
using namespace std;

int binarySearch(int a[], int n, int target) {
  int lo = 0;
  int hi = n - 1;
  while (lo <= hi) {
    int mid = (lo + hi) / 2;
    if (a[mid] == target) {
      return mid;
    } else if (a[mid] < target) {
      lo = mid + 1;
    } else {
      hi = mid - 1;
    }
  }
  return -1;
}

int main() {
  int a[5] = {2, 3, 5, 7, 11};
  cout << binarySearch(a, 5, 5) << endl;
}
