int latestVisit(int log[], int n, int member) {
  for (int i = 0; i < n; i++) {
    if (log[i] == member) {
      return i;
    }
  }
  return -1;
}
