#include <iomanip>
#include <iostream>
using namespace std;

void printArray(int record[][7], int rows) {
  for (int row = 0; row < rows; row++) {
    for (int day = 0; day < 7; day++) {
      cout << setw(4) << record[row][day];
    }
    cout << endl;
  }
}

int main() {
  int week[2][7] = {
    {3, 1, 4, 0, 12, 0, 0},
    {5, 2, 10, 3, 1, 1, 0},
  };
  printArray(week, 2);
}
