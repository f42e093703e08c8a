#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

double median(double times[], int n) {
  vector<double> inOrder(times, times + n);
  sort(inOrder.begin(), inOrder.end());
  int middle = n / 2;
  return inOrder[middle];
}

int main() {
  double laps[] = {82, 75, 91, 78, 88};
  cout << median(laps, 5) << endl;
}
