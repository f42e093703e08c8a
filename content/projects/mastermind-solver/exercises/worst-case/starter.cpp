#include <algorithm>
#include <iostream>
#include <map>
#include "score.h"

int worstCase(const vector<string>& possible,
              string guess) {
  // Your code goes here.
  return 0;
}

int main() {
  cout << worstCase(allCodes(2, "ABC"), "AB") << endl;
}
