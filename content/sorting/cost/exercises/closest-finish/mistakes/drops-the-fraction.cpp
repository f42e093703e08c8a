#include <algorithm>
#include <cmath>
#include <vector>
using namespace std;

double smallestGap(double times[], int n) {
  vector<double> inOrder(times, times + n);
  sort(inOrder.begin(), inOrder.end());
  double best = INFINITY;
  for (int i = 1; i < n; i++) {
    int gap = inOrder[i] - inOrder[i - 1];
    if (gap < best) best = gap;
  }
  return best;
}
