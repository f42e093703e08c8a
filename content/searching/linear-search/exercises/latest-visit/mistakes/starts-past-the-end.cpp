int latestVisit(int log[], int n, int member) {
  for (int i = n; i >= 0; i--) {
    if (log[i] == member) {
      return i;
    }
  }
  return -1;
}
