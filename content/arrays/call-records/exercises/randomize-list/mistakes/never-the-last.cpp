#include <cstdlib>
#include <ctime>

void randomizeList(int record[][7], int rows, int calls) {
  for (int call = 0; call < calls; call++) {
    int row = rand() % rows;
    int day = rand() % 6;
    record[row][day]++;
  }
}
