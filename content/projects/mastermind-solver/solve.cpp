#include <iostream>
#include "narrow.cpp"

const string SECRET = "FEDC";

int main() {
  vector<string> possible = allCodes(4, "ABCDEF");
  string guess;
  int guesses = 0;
  while (guess != SECRET) {
    guess = possible[0];
    guesses++;
    string reply = score(SECRET, guess);
    possible = narrow(possible, guess, reply);
    cout << guesses << ". " << guess << ": " << reply;
    cout << ", leaving " << possible.size() << endl;
  }
}
