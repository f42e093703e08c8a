#include <iostream>
using namespace std;

// Moves a to a block that is one slot longer.
void append(int* a, int& n, int value) {
  int* bigger = new int[n + 1];
  for (int i = 0; i < n; i++) {
    bigger[i] = a[i];
  }
  bigger[n] = value;
  delete a;
  a = bigger;
  n++;
}

int main() {
  int* scores = nullptr;
  int n = 0;
  append(scores, n, 70);
  append(scores, n, 85);
  cout << scores[0] << " " << scores[1] << endl;
  delete[] scores;
}
