// Sorts marks from 0 to 5.
void sortMarks(int a[], int n) {
  int count[6] = {};
  for (int i = 0; i < n; i++) {
    int mark = a[i];
    count[mark]++;
  }
  int next = 0;
  for (int mark = 0; mark <= 5; mark++) {
    for (int k = 0; k < count[mark]; k++) {
      a[next] = mark;
      next++;
    }
  }
}
