#include <algorithm>
using namespace std;

double median(const double* times, int n) {
  double* copy = new double[n];
  for (int i = 0; i < n; i++) copy[i] = times[i];
  sort(copy, copy + n, [](double x, double y) {
    return x > y;
  });
  double result = copy[n / 2];
  delete[] copy;
  return result;
}
