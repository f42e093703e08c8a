#include <vector>
using namespace std;

void cap(vector<int>& marks, int limit) {
  for (int& mark : marks) {
    mark = limit;
  }
}
