#include <iostream>
using namespace std;

int countCalls(int record[][7], int rows, int day) {
  // Your code goes here.
  return 0;
}

int main() {
  int week[2][7] = {
    {3, 1, 4, 0, 2, 0, 0},
    {5, 2, 6, 3, 1, 1, 0},
  };
  cout << countCalls(week, 2, 2) << endl;
}
