int* largest(int* first, int count) {
  int* best = nullptr;
  for (int* p = first; p < first + count; ++p)
    if (!best || *best < *p) best = p;
  return best;
}
