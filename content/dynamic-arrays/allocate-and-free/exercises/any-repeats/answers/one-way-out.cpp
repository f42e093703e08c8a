bool anyRepeats(const int* rolls, int count, int sides) {
  int* counts = new int[sides]();
  bool found = false;
  for (int i = 0; i < count; ++i)
    if (++counts[rolls[i] - 1] > 1) found = true;
  delete[] counts;
  return found;
}
