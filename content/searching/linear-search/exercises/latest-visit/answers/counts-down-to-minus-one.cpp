int latestVisit(int log[], int n, int member) {
  int i = n - 1;
  while (i >= 0 && log[i] != member) i--;
  return i;
}
