int total = 0;

int countCalls(int record[][7], int rows, int day) {
  for (int row = 0; row < rows; row++) {
    total += record[row][day];
  }
  return total;
}
