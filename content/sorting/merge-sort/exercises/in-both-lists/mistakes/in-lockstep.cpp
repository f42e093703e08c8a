#include <vector>
using namespace std;

vector<int> inBoth(const int a[], int n,
                   const int b[], int m) {
  vector<int> both;
  for (int i = 0; i < n && i < m; i++) {
    if (a[i] == b[i]) both.push_back(a[i]);
  }
  return both;
}
