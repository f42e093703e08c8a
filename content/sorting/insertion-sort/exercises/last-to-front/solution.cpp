#include <iostream>
using namespace std;

void lastToFront(int a[], int n) {
  int key = a[n - 1];
  for (int j = n - 1; j > 0; j--) {
    a[j] = a[j - 1];
  }
  a[0] = key;
}

int main() {
  int hand[] = {4, 6, 8, 1};
  lastToFront(hand, 4);
  for (int i = 0; i < 4; i++) {
    cout << hand[i] << " ";
  }
  cout << endl;
}
