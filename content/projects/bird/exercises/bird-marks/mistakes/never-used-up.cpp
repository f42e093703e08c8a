#include <string>
using namespace std;

string markGuess(string secret, string guess) {
  int length = secret.length();
  string marks(length, '-');
  string spare = "";
  for (int i = 0; i < length; i++) {
    if (guess[i] == secret[i]) {
      marks[i] = 'O';
    } else {
      spare += secret[i];
    }
  }
  for (int i = 0; i < length; i++) {
    size_t at = spare.find(guess[i]);
    if (marks[i] == '-' && at != string::npos) {
      marks[i] = 'X';
    }
  }
  return marks;
}
