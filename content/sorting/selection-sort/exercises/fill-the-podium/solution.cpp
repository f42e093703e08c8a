#include <iostream>
#include <utility>
using namespace std;

void podium(int a[], int n, int k) {
  for (int i = 0; i < k; i++) {
    int max = i;
    for (int j = i + 1; j < n; j++) {
      if (a[j] > a[max]) {
        max = j;
      }
    }
    swap(a[i], a[max]);
  }
}

int main() {
  int scores[] = {41, 87, 12, 95, 60, 73};
  podium(scores, 6, 3);
  for (int i = 0; i < 6; i++) {
    cout << scores[i] << " ";
  }
  cout << endl;
}
