#include <cstdlib>
#include <ctime>

void randomizeList(int record[][7], int rows, int calls) {
  int row = rand() % rows;
  int day = rand() % 7;
  for (int call = 0; call < calls; call++) {
    record[row][day]++;
  }
}
