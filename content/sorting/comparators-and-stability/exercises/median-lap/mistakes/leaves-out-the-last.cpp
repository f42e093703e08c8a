#include <algorithm>
#include <vector>
using namespace std;

double median(double times[], int n) {
  vector<double> inOrder(times, times + n);
  sort(inOrder.begin(), inOrder.end() - 1);
  int middle = n / 2;
  return inOrder[middle];
}
