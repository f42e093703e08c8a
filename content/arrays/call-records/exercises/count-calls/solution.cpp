#include <iostream>
using namespace std;

int countCalls(int record[][7], int rows, int day) {
  int total = 0;
  for (int row = 0; row < rows; row++) {
    total += record[row][day];
  }
  return total;
}

int main() {
  int week[2][7] = {
    {3, 1, 4, 0, 2, 0, 0},
    {5, 2, 6, 3, 1, 1, 0},
  };
  cout << countCalls(week, 2, 2) << endl;
}
