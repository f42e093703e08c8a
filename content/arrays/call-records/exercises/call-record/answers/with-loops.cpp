#include <iostream>
using namespace std;

const int PHONES = 5, DAYS = 7;

int main() {
  int record[PHONES][DAYS];
  for (auto& row : record)
    for (int& count : row) count = 0;

  for (int row = 0; row < 5; row++) {
    for (int day = 0; day < 7; day++) {
      cout << record[row][day] << " ";
    }
    cout << endl;
  }
}
