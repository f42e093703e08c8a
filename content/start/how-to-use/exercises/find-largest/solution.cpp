#include <iostream>
using namespace std;

int largest(int values[], int n) {
  int best = values[0];
  for (int i = 1; i < n; i++) {
    if (values[i] > best) {
      best = values[i];
    }
  }
  return best;
}

int main() {
  int values[3] = {3, 9, 4};
  cout << largest(values, 3) << endl;
}
