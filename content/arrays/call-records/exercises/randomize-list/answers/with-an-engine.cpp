#include <random>

void randomizeList(int (*table)[7], int n, int calls) {
  std::mt19937 engine(std::random_device{}());
  std::uniform_int_distribution<int> box(0, 7 * n - 1);
  while (calls-- > 0) {
    int at = box(engine);
    ++table[at / 7][at % 7];
  }
}
