#include <string>

int countOfLength(const std::string* w, int n, size_t len) {
  int ends[2];
  for (int side = 0; side < 2; side++) {
    int below = -1, above = n;
    while (above - below > 1) {
      int mid = (below + above) / 2;
      (w[mid].size() < len + side ? below : above) = mid;
    }
    ends[side] = above;
  }
  return ends[1] - ends[0];
}
