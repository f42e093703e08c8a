#include <iostream>
using namespace std;

int latestVisit(int log[], int n, int member) {
  for (int i = n - 1; i >= 0; i--) {
    if (log[i] == member) {
      return i;
    }
  }
  return -1;
}

int main() {
  int log[6] = {7, 4, 7, 9, 4, 2};
  cout << latestVisit(log, 6, 7) << endl;
}
