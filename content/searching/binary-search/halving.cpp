#include <iostream>
using namespace std;

const int SIZE = 1000;
int probes = 0;

int main() {
  // The target is too large, so every probe
  // sends the search to the right.
  int lo = 0;
  int hi = SIZE - 1;
  while (lo <= hi) {
    int mid = lo + (hi - lo) / 2;
    lo = mid + 1;
    probes++;
  }
  cout << probes << endl;
}
