long countCalls(const int (*record)[7], unsigned n, int day) {
  long sum = 0;
  while (n > 0) sum += record[--n][day];
  return sum;
}
