#include <algorithm>
#include <cmath>
#include <vector>
using namespace std;

double smallestGap(double times[], int n) {
  vector<double> inOrder(times, times + n);
  sort(inOrder.begin(), inOrder.end());
  double best = INFINITY;
  for (int i = 0; i < n; i++) {
    double gap = inOrder[i + 1] - inOrder[i];
    best = min(best, gap);
  }
  return best;
}
