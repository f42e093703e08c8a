#include <iostream>
using namespace std;

void podium(int a[], int n, int k) {
  // Your code here.
}

int main() {
  int scores[] = {41, 87, 12, 95, 60, 73};
  podium(scores, 6, 3);
  for (int i = 0; i < 6; i++) {
    cout << scores[i] << " ";
  }
  cout << endl;
}
