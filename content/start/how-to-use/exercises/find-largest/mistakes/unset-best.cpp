int largest(int values[], int n) {
  int best;
  for (int i = 0; i < n; i++) {
    if (values[i] > best) {
      best = values[i];
    }
  }
  return best;
}
