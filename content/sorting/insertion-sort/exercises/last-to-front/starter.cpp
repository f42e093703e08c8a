#include <iostream>
using namespace std;

void lastToFront(int a[], int n) {
  // Your code goes here.
}

int main() {
  int hand[] = {4, 6, 8, 1};
  lastToFront(hand, 4);
  for (int i = 0; i < 4; i++) {
    cout << hand[i] << " ";
  }
  cout << endl;
}
