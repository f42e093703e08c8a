#include <vector>
using namespace std;

vector<int> inBoth(vector<int> a, vector<int> b) {
  vector<int> result;
  size_t j = 0;
  for (int id : a) {
    while (j < b.size() && b[j] < id) j++;
    if (j < b.size() && b[j] == id) result.push_back(id);
  }
  return result;
}
