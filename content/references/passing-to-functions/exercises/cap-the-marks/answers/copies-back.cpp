#include <algorithm>
#include <vector>
using namespace std;

void cap(vector<int> &marks, const int limit) {
  vector<int> capped;
  for (size_t i = 0; i < marks.size(); i++)
    capped.push_back(min(marks.at(i), limit));
  marks = capped;
}
