#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

void randomizeList(int record[][7], int rows, int calls) {
  for (int call = 0; call < calls; call++) {
    int row = rand() % rows;
    int day = rand() % 7;
    record[row][day]++;
  }
}

int main() {
  srand(time(0));
  int week[2][7] = {};
  randomizeList(week, 2, 300);
  for (int day = 0; day < 7; day++) {
    cout << week[0][day] << " " << week[1][day] << endl;
  }
}
