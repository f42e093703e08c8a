#include <memory>

bool hasRepeat(const int* seats, int n, int limit) {
  auto times = std::make_unique<int[]>(limit);
  for (int i = 0; i < n; i++)
    if (++times[seats[i]] > 1) return true;
  return false;
}
