#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int LENGTH = 4;

bool shorter(const string& x, const string& y) {
  return x.length() < y.length();
}

int main() {
  vector<string> words = {
    "emu", "owl", "crow", "kite",
    "lark", "wren", "magpie", "puffin",
  };
  string target(LENGTH, '?');
  auto begin = words.begin();
  auto end = words.end();
  auto lower = lower_bound(begin, end, target, shorter);
  auto upper = upper_bound(begin, end, target, shorter);

  cout << upper - lower << " words" << endl;
  for (auto it = lower; it != upper; it++) {
    cout << *it << endl;
  }
}
