#include <utility>
using namespace std;

void restore(int a[], int n, int changed) {
  int i = changed;
  for (; i > 0 && a[i] < a[i - 1]; i--)
    swap(a[i], a[i - 1]);
  for (; i + 1 < n && a[i] > a[i + 1]; i++)
    swap(a[i], a[i + 1]);
}
