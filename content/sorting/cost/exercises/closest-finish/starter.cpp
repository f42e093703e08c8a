#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>
using namespace std;

double smallestGap(double times[], int n) {
  double best = INFINITY;
  for (int i = 0; i < n; i++) {
    for (int j = i + 1; j < n; j++) {
      double gap = abs(times[i] - times[j]);
      best = min(best, gap);
    }
  }
  return best;
}

int main() {
  double times[] = {312, 287, 340, 309, 295};
  cout << smallestGap(times, 5) << endl;
}
