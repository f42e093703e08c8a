bool anyRepeats(int rolls[], int n, int sides) {
  bool* seen = new bool[sides + 1];
  for (int face = 1; face <= sides; face++) {
    seen[face] = false;
  }
  for (int i = 0; i < n; i++) {
    if (seen[rolls[i]]) {
      delete seen;
      return true;
    }
    seen[rolls[i]] = true;
  }
  delete seen;
  return false;
}
