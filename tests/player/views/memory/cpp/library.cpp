#include <map>
#include <memory>
#include <string>
#include <vector>
using namespace std;

int main() {
  vector<string> words = {"pear", "fig"};
  string* first = &words[0];
  words.push_back("pear");
  map<string, int> counts;
  for (const string& word : words) counts[word]++;
  unique_ptr<int> owner = make_unique<int>(4);
  *owner = 5;
  return 0;
}
