#include <iostream>
using namespace std;

bool isHeap(const int a[], int n) {
  for (int i = 0; i < n; i++) {
    int left = 2 * i + 1;
    int right = 2 * i + 2;
    if (left < n && a[left] > a[i]) return false;
    if (right < n && a[right] > a[i]) return false;
  }
  return true;
}

int main() {
  int good[] = {9, 5, 8, 1, 4, 7};
  int bad[] = {9, 5, 8, 1, 6, 7};
  cout << boolalpha;
  cout << isHeap(good, 6) << endl;
  cout << isHeap(bad, 6) << endl;
}
