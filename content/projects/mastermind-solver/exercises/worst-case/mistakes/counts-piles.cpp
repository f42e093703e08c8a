#include <algorithm>
#include <iostream>
#include <map>
#include "score.h"

int worstCase(const vector<string>& possible,
              string guess) {
  map<string, int> piles;
  int largest = 0;
  for (const string& code : possible) {
    string reply = score(code, guess);
    piles[reply]++;
    largest = max(largest, piles[reply]);
  }
  return piles.size();
}
