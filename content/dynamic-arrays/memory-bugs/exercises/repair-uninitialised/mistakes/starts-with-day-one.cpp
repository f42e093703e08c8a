int spentBy(int costs[], int n, int days) {
  int* totals = new int[n + 1];
  totals[0] = costs[0];
  for (int d = 0; d < n; d++) {
    totals[d + 1] = totals[d] + costs[d];
  }
  int answer = totals[days];
  delete[] totals;
  return answer;
}
