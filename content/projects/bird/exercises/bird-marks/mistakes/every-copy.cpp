#include <string>
using namespace std;

string markGuess(string secret, string guess) {
  string spare = secret;
  string marks = "";
  for (size_t i = 0; i < guess.length(); i++) {
    size_t at = spare.find(guess[i]);
    if (guess[i] == secret[i]) marks += 'O';
    else marks += at == string::npos ? '-' : 'X';
  }
  return marks;
}
