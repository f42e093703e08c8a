#include <cstdlib>
#include <ctime>

void randomizeList(int record[][7], int rows, int calls) {
  for (int call = 0; call < calls; call++) {
    srand(time(0));
    int row = rand() % rows;
    int day = rand() % 7;
    record[row][day]++;
  }
}
