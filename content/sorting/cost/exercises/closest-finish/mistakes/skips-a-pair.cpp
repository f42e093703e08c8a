#include <algorithm>
#include <cmath>
#include <vector>
using namespace std;

double smallestGap(double times[], int n) {
  vector<double> inOrder(times, times + n);
  sort(inOrder.begin(), inOrder.end());
  double best = INFINITY;
  for (int i = 2; i < n; i++) {
    double gap = inOrder[i] - inOrder[i - 1];
    best = min(best, gap);
  }
  return best;
}
