#include <cmath>
#include <iomanip>
#include <iostream>
#include <string>
using namespace std;

const double PER_SECOND = 100'000'000;

void printTime(string name, double operations) {
  double s = operations / PER_SECOND;
  cout << fixed << setprecision(1) << "  " << name;
  if (s < 1) {
    cout << s * 1000 << " ms" << endl;
  } else if (s < 3600) {
    cout << s << " seconds" << endl;
  } else {
    cout << s / 3600 << " hours" << endl;
  }
}

int main() {
  // Here n * n would be too large for an int.
  long long sizes[] = {1000, 100'000, 10'000'000};
  for (long long n : sizes) {
    cout << "n = " << n << endl;
    printTime("n log n: ", n * log2(n));
    printTime("n²:      ", n * n);
  }
}
