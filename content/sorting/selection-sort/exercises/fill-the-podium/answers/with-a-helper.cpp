int indexOfBest(const int a[], int from, int n) {
  int best = from;
  for (int i = from + 1; i < n; i++)
    if (a[best] < a[i]) best = i;
  return best;
}

void podium(int a[], int n, int k) {
  for (int place = 0; place < k; place++) {
    int best = indexOfBest(a, place, n);
    int temp = a[best];
    a[best] = a[place];
    a[place] = temp;
  }
}
