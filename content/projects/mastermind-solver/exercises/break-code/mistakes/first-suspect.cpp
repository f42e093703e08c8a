#include <algorithm>
#include <iostream>
#include <map>
#include "narrow.cpp"

vector<string> breakCode(const vector<string>& codes,
                         string secret) {
  vector<string> made;
  vector<string> possible = codes;
  string guess;
  while (guess != secret) {
    if (possible.size() == 1) {
      guess = possible[0];
    } else {
      guess = possible[0];
    }
    made.push_back(guess);
    string reply = score(secret, guess);
    possible = narrow(possible, guess, reply);
  }
  return made;
}
