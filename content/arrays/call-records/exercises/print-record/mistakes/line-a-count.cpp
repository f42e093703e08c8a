#include <iomanip>
#include <iostream>
using namespace std;

void printArray(int record[][7], int rows) {
  for (int row = 0; row < rows; row++) {
    for (int day = 0; day < 7; day++) {
      cout << setw(4) << record[row][day] << endl;
    }
    cout << endl;
  }
}
