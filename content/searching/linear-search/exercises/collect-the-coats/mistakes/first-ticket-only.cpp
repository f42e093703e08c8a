bool allThere(int coats[], int n, int tickets[], int m) {
  for (int t = 0; t < m; t++) {
    int ticket = tickets[t];
    for (int c = 0; c < n; c++) {
      int coat = coats[c];
      if (coat == ticket) return true;
    }
  }
  return false;
}
