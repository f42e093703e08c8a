int latestVisit(int log[], int n, int member) {
  int latest = -1;
  for (int i = 0; i < n; i++) {
    if (log[i] == member) latest = i;
  }
  return latest;
}
