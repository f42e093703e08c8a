#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

double median(double times[], int n) {
  sort(times, times + n - 1);
  int middle = n / 2;
  return times[middle];
}

int main() {
  double laps[] = {82, 75, 91, 78, 88};
  cout << median(laps, 5) << endl;
}
