#include <algorithm>
#include <cstdio>
#include <initializer_list>
using namespace std;

int items[200], comparisons;
bool byThousands(int a, int b) { return comparisons++, a / 1000 < b / 1000; }

void fill(int size) {
  for (int i = 0; i < size; i++) items[i] = (size - i) * 37 % 11 % 3 * 1000 + i;
  comparisons = 0;
}

void show(int size) {
  for (int i = 0; i < size; i++) printf("%d ", items[i]);
  printf("in %d\n", comparisons);
}

int main() {
  for (int size : {0, 3, 5, 16, 17, 60}) {
    fill(size);
    sort(items, items + size, byThousands);
    show(size);
    fill(size);
    make_heap(items, items + size, byThousands);
    for (int left = size; left > 0; left--) pop_heap(items, items + left, byThousands);
    show(size);
  }

  // McIlroy's adversary makes every pivot bad, so that the sort falls back on a heap.
  int value[200], fixed = 0, candidate = 0;
  for (int i = 0; i < 200; i++) items[i] = i, value[i] = 200;
  comparisons = 0;
  sort(items, items + 200, [&](int a, int b) {
    if (value[a] == 200 && value[b] == 200) value[a == candidate ? a : b] = fixed++;
    candidate = value[a] == 200 ? a : value[b] == 200 ? b : candidate;
    return comparisons++, value[a] < value[b];
  });
  show(200);
}
