#include <iostream>
using namespace std;

void sortTemperatures(int a[], int n) {
  // Your code goes here.
}

int main() {
  int readings[] = {3, -7, 0, 3, -12, 8};
  sortTemperatures(readings, 6);
  for (int i = 0; i < 6; i++) {
    cout << readings[i] << " ";
  }
  cout << endl;
}
