#include <iostream>
using namespace std;

int latestVisit(int log[], int n, int member) {
  // Your code here.
  return -1;
}

int main() {
  int log[6] = {7, 4, 7, 9, 4, 2};
  cout << latestVisit(log, 6, 7) << endl;
}
