#include <utility>
using namespace std;

void podium(int a[], int n, int k) {
  for (int i = 0; i < k; i++) {
    int min = i;
    for (int j = i + 1; j < n; j++) {
      if (a[j] < a[min]) {
        min = j;
      }
    }
    swap(a[i], a[min]);
  }
}
