#include <algorithm>
#include <cmath>
using namespace std;

double smallestGap(double times[], int n) {
  double best = INFINITY;
  for (int i = 1; i < n; i++) {
    double gap = abs(times[i] - times[i - 1]);
    best = min(best, gap);
  }
  return best;
}
