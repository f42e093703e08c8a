#include <algorithm>
#include <iostream>
#include <map>
#include "narrow.cpp"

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
    if (left < fewest) {
      best = guess;
      fewest = left;
    }
  }
  return best;
}

vector<string> breakCode(const vector<string>& codes,
                         string secret) {
  vector<string> made;
  vector<string> possible = codes;
  string guess;
  while (guess != secret) {
    if (possible.size() == 1) {
      guess = possible[0];
    } else {
      guess = bestGuess(possible, codes);
    }
    made.push_back(guess);
    string reply = score(secret, guess);
    possible = narrow(possible, guess, reply);
  }
  return made;
}

int main() {
  vector<string> codes = allCodes(2, "ABC");
  for (string guess : breakCode(codes, "CB")) {
    cout << guess << endl;
  }
}
