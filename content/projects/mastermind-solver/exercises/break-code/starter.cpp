#include <algorithm>
#include <iostream>
#include <map>
#include "narrow.cpp"

int worstCase(const vector<string>& possible,
              string guess) {
  // Your answer from above.
  return 0;
}

string bestGuess(const vector<string>& possible,
                 const vector<string>& guesses) {
  // Your answer from above.
  return guesses[0];
}

vector<string> breakCode(const vector<string>& codes,
                         string secret) {
  // Your code goes here.
  return {};
}

int main() {
  vector<string> codes = allCodes(2, "ABC");
  for (string guess : breakCode(codes, "CB")) {
    cout << guess << endl;
  }
}
