int total(int table[3][3], int k) {
  int sum = 0;
  for (int i = 0; i < 3; i++) {
    sum += table[i][k];
  }
  return sum;
}
