#include <iostream>
#include <vector>
using namespace std;

// #region count
long long comparisons = 0;

bool isLess(int x, int y) {
  comparisons++;
  return x < y;
}

void insertionSort(vector<int>& a) {
  int n = a.size();
  for (int i = 1; i < n; i++) {
    int key = a[i];
    int j = i;
    while (j > 0 && isLess(key, a[j - 1])) {
      a[j] = a[j - 1];
      j--;
    }
    a[j] = key;
  }
}

int main() {
  for (int n = 10; n <= 80; n *= 2) {
    vector<int> a;
    for (int v = n; v > 0; v--) a.push_back(v);
    comparisons = 0;
    insertionSort(a);
    cout << n << " values: " << comparisons << endl;
  }
}
// #endregion
