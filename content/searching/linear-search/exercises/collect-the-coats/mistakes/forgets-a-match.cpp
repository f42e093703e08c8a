bool allThere(int coats[], int n, int tickets[], int m) {
  bool found = false;
  for (int t = 0; t < m; t++) {
    for (int c = 0; c < n; c++) {
      if (coats[c] == tickets[t]) {
        found = true;
      } else {
        found = false;
      }
    }
    if (!found) {
      return false;
    }
  }
  return true;
}
