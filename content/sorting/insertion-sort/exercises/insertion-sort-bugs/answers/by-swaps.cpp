#include <string>
#include <utility>
#include <vector>
using namespace std;

void sortByLength(vector<string>& words) {
  for (size_t i = 1; i < words.size(); i++) {
    for (size_t j = i; j > 0; j--) {
      if (words[j - 1].size() <= words[j].size()) break;
      swap(words[j - 1], words[j]);
    }
  }
}
