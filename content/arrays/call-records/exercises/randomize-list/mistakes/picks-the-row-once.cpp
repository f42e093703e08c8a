#include <cstdlib>
#include <ctime>

void randomizeList(int record[][7], int rows, int calls) {
  int row = rand() % rows;
  for (int call = 0; call < calls; call++) {
    int day = rand() % 7;
    record[row][day]++;
  }
}
