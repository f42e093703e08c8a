#include <iomanip>
#include <iostream>
using namespace std;

void printArray(int record[][7], int rows) {
  // Your loops go here.
}

int main() {
  int week[2][7] = {
    {3, 1, 4, 0, 12, 0, 0},
    {5, 2, 10, 3, 1, 1, 0},
  };
  printArray(week, 2);
}
