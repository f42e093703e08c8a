int largest(int values[], int n) {
  int best = values[0];
  for (int i = 1; i < n; i++) {
    if (values[i] > values[i - 1]) {
      best = values[i];
    }
  }
  return best;
}
