bool has(const int a[], int n, int target) {
  for (int v = 0; v < n; v++) {
    int value = a[v];
    if (value == target) return true;
  }
  return false;
}

bool allThere(int coats[], int n, int tickets[], int m) {
  for (int t = 0; t < m; t++) {
    int ticket = tickets[t];
    if (!has(coats, n, ticket)) return false;
  }
  return true;
}
