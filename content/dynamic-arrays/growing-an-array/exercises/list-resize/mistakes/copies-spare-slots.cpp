struct List {
  int* data;
  int capacity;
  int size;
};

void resize(List& list, int capacity) {
  int* fresh = new int[capacity];
  for (int i = 0; i < list.capacity; i++) {
    fresh[i] = list.data[i];
  }
  delete[] list.data;
  list.data = fresh;
  list.capacity = capacity;
}
