#include <iostream>
using namespace std;

void sortTemperatures(int a[], int n) {
  // count[0] is for -50, and count[100] is for 50.
  int count[101] = {};
  for (int i = 0; i < n; i++) {
    count[a[i] + 50]++;
  }
  int next = 0;
  for (int i = 0; i < 101; i++) {
    for (int k = 0; k < count[i]; k++) {
      a[next] = i - 50;
      next++;
    }
  }
}

int main() {
  int readings[] = {3, -7, 0, 3, -12, 8};
  sortTemperatures(readings, 6);
  for (int i = 0; i < 6; i++) {
    cout << readings[i] << " ";
  }
  cout << endl;
}
