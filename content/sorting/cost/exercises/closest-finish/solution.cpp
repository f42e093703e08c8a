#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>
using namespace std;

double smallestGap(double times[], int n) {
  vector<double> inOrder(times, times + n);
  sort(inOrder.begin(), inOrder.end());
  double best = INFINITY;
  for (int i = 1; i < n; i++) {
    double gap = inOrder[i] - inOrder[i - 1];
    best = min(best, gap);
  }
  return best;
}

int main() {
  double times[] = {312, 287, 340, 309, 295};
  cout << smallestGap(times, 5) << endl;
}
