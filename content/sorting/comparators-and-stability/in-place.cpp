#include <algorithm>
#include <iostream>
using namespace std;

int fastest(int times[], int n) {
  sort(times, times + n);
  return times[0];
}

int main() {
  int laps[] = {82, 75, 91};
  int best = fastest(laps, 3);
  cout << "First lap: " << laps[0] << endl;
  cout << "Fastest: " << best << endl;
}
