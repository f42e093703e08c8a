#include <algorithm>
using namespace std;

double median(double times[], int n) {
  double* inOrder = times;
  sort(inOrder, inOrder + n);
  int middle = n / 2;
  return inOrder[middle];
}
