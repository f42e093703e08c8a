void insertionSort(int a[], int n) {
  for (int i = 1; i < n; i++) {
    // #say {key} is saved in `key`, so larger values can shift into its place.
    int key = a[i];
    int j = i;
    // Shift larger values right to make room.
    while (j > 0 && a[j - 1] > key) {
      a[j] = a[j - 1];
      j--;
    }
    // #say Nothing before index {j} is greater than {key}, so that is where it goes.
    a[j] = key;
  }
}
