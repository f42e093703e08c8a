#include <iostream>
#include <string>
#include <vector>

using std::string;
using std::vector;

string score(const string& code, const string& guess) {
  string unmatched = code;
  int placed = 0;
  for (size_t i = 0; i < guess.size(); i++) {
    size_t at = unmatched.find(guess[i]);
    if (at != string::npos) unmatched.erase(at, 1);
    if (guess[i] == code[i]) placed++;
  }
  size_t right = code.size() - unmatched.size();
  return std::to_string(right) + " and " +
         std::to_string(placed);
}

vector<string> allCodes(int size, const string& letters) {
  if (size == 0) return {""};
  vector<string> codes;
  for (char first : letters) {
    for (auto& rest : allCodes(size - 1, letters)) {
      codes.push_back(first + rest);
    }
  }
  return codes;
}

// #region narrow
vector<string> narrow(const vector<string>& possible,
                      const string& guess,
                      const string& reply) {
  vector<string> kept;
  for (size_t i = 0; i < possible.size(); i++) {
    if (score(possible[i], guess) == reply) {
      kept.push_back(possible[i]);
    }
  }
  return kept;
}
// #endregion

int main() {
  const string SECRET = "FEDC";
  vector<string> possible = allCodes(4, "ABCDEF");
  string guess;
  while (guess != SECRET) {
    guess = possible[0];
    string reply = score(SECRET, guess);
    possible = narrow(possible, guess, reply);
    std::cout << guess << ": " << reply << ", leaving "
              << possible.size() << "\n";
  }
}
