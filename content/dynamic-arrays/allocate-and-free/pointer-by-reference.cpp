#include <iostream>
using namespace std;

void makeZeros(int*& p, int n) {
  p = new int[n];
  for (int i = 0; i < n; i++) {
    p[i] = 0;
  }
}

int main() {
  int* scores = nullptr;
  makeZeros(scores, 2);
  cout << scores[0] << endl;
  delete[] scores;
}
