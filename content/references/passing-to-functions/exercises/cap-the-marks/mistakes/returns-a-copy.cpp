#include <algorithm>
#include <vector>
using namespace std;

vector<int> cap(vector<int>& marks, int limit) {
  vector<int> capped;
  for (int mark : marks) {
    capped.push_back(min(mark, limit));
  }
  return capped;
}
