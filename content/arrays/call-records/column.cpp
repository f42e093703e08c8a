#include <iostream>
using namespace std;

int main() {
  int record[3][3] = {
    {1, 2, 3},
    {10, 20, 30},
    {100, 200, 300},
  };
  int day = 2;
  int total = 0;
  for (int i = 0; i < 3; i++) {
    total = total + record[day][i];
  }
  cout << total << endl;
}
