void exchange(int& x, int& y) {
  int temp = x;
  x = y;
  y = temp;
}

void bubbleSort(int* arr, int size) {
  for (int i = 0; i < size - 1; ++i)
    for (int j = 1; j < size - i; ++j)
      if (arr[j] < arr[j - 1]) exchange(arr[j], arr[j - 1]);
}
