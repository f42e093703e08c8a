int grow(int capacity) {
  return int(capacity * 1.125) + 4;
}
