#include <utility>
using namespace std;

void selectionSort(int a[], int n) {
  for (int i = 0; i < n - 1; i++) {
    // Find where the smallest remaining value is.
    // #say The smallest value so far is {a[min]}, at index {min}.
    int min = i;
    for (int j = i + 1; j < n; j++) {
      if (a[j] < a[min]) {
        min = j;
      }
    }
    // #say if true: The smallest value left, {a[min]}, is at index {min} but belongs at {i}.
    // #say if false: The smallest value left, {a[i]}, is at index {i} already: nothing moves.
    if (min != i) {
      swap(a[i], a[min]);
    }
  }
}
