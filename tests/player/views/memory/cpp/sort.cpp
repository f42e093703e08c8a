void exchange(int* a, int* b) {
  int kept = *a;
  *a = *b;
  *b = kept;
}

void sort(int a[], int n) {
  for (int i = 0; i < n - 1; i++)
    for (int j = 0; j < n - 1 - i; j++)
      if (a[j] > a[j + 1]) exchange(&a[j], &a[j + 1]);
}

int main() {
  int values[] = {5, 2, 4, 1, 3};
  sort(values, 5);
  return 0;
}
