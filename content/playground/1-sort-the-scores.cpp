// Stepbook notebook, format 2: Sort the scores

// %% [markdown]
// Press **Step through** to watch each pass carry the
// largest score that is left to its place. Then make the
// inner loop go one too far: change `i < last` to
// `i <= last`, and run it again.

// %% [program] main.cpp view=bars
#include <iostream>
using namespace std;

void bubbleSort(int a[], int size) {
  for (int last = size - 1; last > 0; last--) {
    for (int i = 0; i < last; i++) {
      if (a[i] > a[i + 1]) {
        int temp = a[i];
        a[i] = a[i + 1];
        a[i + 1] = temp;
      }
    }
  }
}

int main() {
  const int SIZE = 6;
  int scores[SIZE] = {62, 91, 48, 77, 85, 53};
  bubbleSort(scores, SIZE);
  for (int score : scores) {
    cout << score << " ";
  }
  cout << endl;
  return 0;
}

