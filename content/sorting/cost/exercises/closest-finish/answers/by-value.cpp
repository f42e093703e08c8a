#include <algorithm>
#include <vector>
using namespace std;

double smallestGap(vector<double> times) {
  stable_sort(times.begin(), times.end());
  double best = times[1] - times[0];
  for (size_t i = 2; i < times.size(); i++)
    if (times[i] - times[i - 1] < best)
      best = times[i] - times[i - 1];
  return best;
}
