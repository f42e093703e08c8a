int warmerDays(const int temps[], int n) {
  int count = 0;
  for (int day = 1; day < n; day++) {
    if (temps[day] > temps[day - 1]) {
      count++;
    }
  }
  return count;
}
