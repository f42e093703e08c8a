int between(const int s[], int from, int to, int x) {
  if (from >= to) return -1;
  int middle = from + (to - from) / 2;
  if (s[middle] == x) return middle;
  return s[middle] < x ? between(s, from, middle, x)
                       : between(s, middle + 1, to, x);
}

int findScore(const int* scores, int n, int target) {
  return between(scores, 0, n, target);
}
