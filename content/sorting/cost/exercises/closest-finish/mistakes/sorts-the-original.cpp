#include <algorithm>
#include <cmath>
using namespace std;

double smallestGap(double times[], int n) {
  sort(times, times + n);
  double best = INFINITY;
  for (int i = 1; i < n; i++) {
    double gap = times[i] - times[i - 1];
    best = min(best, gap);
  }
  return best;
}
