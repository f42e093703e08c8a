int grow(int capacity) {
  return capacity + capacity / 4;
}
