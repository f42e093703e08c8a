int latestVisit(int log[], int n, int member) {
  for (int i = n - 1; i >= 0; i--) {
    if (log[i] == member) {
      return i;
    } else {
      return -1;
    }
  }
  return -1;
}
