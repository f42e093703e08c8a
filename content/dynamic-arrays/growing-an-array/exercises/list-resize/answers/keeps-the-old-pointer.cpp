struct List {
  int* data;
  int capacity;
  int size;
};

void resize(List& l, int slots) {
  if (slots == l.capacity) return;
  int* old = l.data;
  l.data = new int[slots];
  l.capacity = slots;
  for (int i = l.size - 1; i >= 0; i--) l.data[i] = old[i];
  delete[] old;
}
