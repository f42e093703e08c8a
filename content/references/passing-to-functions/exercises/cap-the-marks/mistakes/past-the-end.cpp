#include <vector>
using namespace std;

void cap(vector<int>& marks, int limit) {
  int n = marks.size();
  for (int i = 0; i <= n; i++) {
    if (marks[i] > limit) {
      marks[i] = limit;
    }
  }
}
