struct Numbers {
  int* data;
  int size;
  int capacity;
};

void push(Numbers& n, int value) {
  if (n.size == n.capacity) {
    int* bigger = new int[2 * n.capacity];
    for (int i = 0; i < n.size; i++) bigger[i] = n.data[i];
    delete[] n.data;
    n.data = bigger;
    n.capacity *= 2;
  }
  n.data[n.size++] = value;
}

int main() {
  Numbers numbers = {new int[2], 0, 2};
  for (int i = 1; i <= 3; i++) push(numbers, i * i);
  delete[] numbers.data;
  return 0;
}
