int main() {
  int record[3][7] = {};
  record[0][0]++;
  record[1][2]++;
  record[2][1]++;
  record[1][2]++;
}
