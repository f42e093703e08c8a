#include <algorithm>
#include <vector>
using namespace std;

double median(double times[], int n) {
  vector<int> inOrder(times, times + n);
  sort(inOrder.begin(), inOrder.end());
  int middle = n / 2;
  return inOrder[middle];
}
