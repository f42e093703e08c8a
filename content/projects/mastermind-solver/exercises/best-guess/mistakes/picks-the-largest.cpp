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
  return largest;
}

string bestGuess(const vector<string>& possible,
                 const vector<string>& guesses) {
  string best = guesses[0];
  int fewest = worstCase(possible, best);
  for (const string& guess : guesses) {
    int left = worstCase(possible, guess);
    if (left > fewest) {
      best = guess;
      fewest = left;
    }
  }
  return best;
}
