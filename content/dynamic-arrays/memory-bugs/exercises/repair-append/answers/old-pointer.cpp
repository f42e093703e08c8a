void append(int *&list, int &count, int value) {
  int *old = list;
  list = new int[++count];
  for (int i = 0; i < count - 1; i++) list[i] = old[i];
  list[count - 1] = value;
  if (old != nullptr) delete[] old;
}
