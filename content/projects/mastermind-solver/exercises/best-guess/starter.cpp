#include <algorithm>
#include <iostream>
#include <map>
#include "score.h"

int worstCase(const vector<string>& possible,
              string guess) {
  // Your answer from above.
  return 0;
}

string bestGuess(const vector<string>& possible,
                 const vector<string>& guesses) {
  // Your code goes here.
  return guesses[0];
}

int main() {
  vector<string> possible = {"AA", "BB", "CC"};
  cout << bestGuess(possible, allCodes(2, "ABC")) << endl;
}
