int grow(int capacity) {
  return capacity * (5 / 4) + 4;
}
