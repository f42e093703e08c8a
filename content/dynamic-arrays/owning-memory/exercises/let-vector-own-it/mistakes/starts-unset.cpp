#include <memory>
using namespace std;

bool hasRepeat(int seats[], int n, int limit) {
  unique_ptr<bool[]> seen(new bool[limit]);
  for (int i = 0; i < n; i++) {
    if (seen[seats[i]]) return true;
    seen[seats[i]] = true;
  }
  return false;
}
