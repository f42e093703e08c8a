int main() {
  int record[2][7] = {};
  for (int day = 1; day <= 7; day++) {
    record[0][day] = 1;
  }
  return record[1][0];
}
