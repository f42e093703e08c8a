int grow(int capacity) {
  return capacity * 125 / 100 + 1;
}
