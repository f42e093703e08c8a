int countCalls(int record[][7], int rows, int day) {
  int total = 0;
  for (int row = 0; row < rows; row++) {
    total += record[row][day - 1];
  }
  return total;
}
